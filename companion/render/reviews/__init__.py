"""A review summary as a page, and its sentences."""
