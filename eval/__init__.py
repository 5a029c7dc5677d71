"""Scores companion on labelled cases, through its public commands. See README.md."""
