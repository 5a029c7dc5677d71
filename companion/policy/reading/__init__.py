"""Blocks of a policy to ranked quotes: one annotator a file, with its patterns in `data/`."""
