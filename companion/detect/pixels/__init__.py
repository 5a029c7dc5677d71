"""Clues from the picture: OCR, icon shapes, outlines, and reuse of what was already read."""
