"""Parsers from the text of Android's dumps to records. They know nothing of ADB."""
