"""A session's report, as a page, JSON and CSV."""
