"""Clues from the picture: OCR, outlines, and reuse of what was already read."""
