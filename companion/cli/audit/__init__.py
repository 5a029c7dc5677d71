"""`companion audit` and its view in the terminal."""
