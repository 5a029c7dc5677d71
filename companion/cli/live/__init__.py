"""`companion live` and its status line."""
