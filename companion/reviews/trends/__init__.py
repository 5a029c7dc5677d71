"""Reviews over time and over versions: which are meant, their trend, and what has risen."""
