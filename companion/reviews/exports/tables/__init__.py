"""CSV, JSON and Excel files as a header and a stream of rows."""
