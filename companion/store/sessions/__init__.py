"""Capture sessions on disk."""
