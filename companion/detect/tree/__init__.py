"""Clues from the view tree."""
