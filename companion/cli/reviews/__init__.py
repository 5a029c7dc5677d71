"""`companion reviews` and its view in the terminal."""
