"""Review exports as people have them, read one row at a time."""
