"""Many apps in one table: a row of answers for each, and how rows are filtered and ordered."""
