"""`companion policy` and its views in the terminal."""
