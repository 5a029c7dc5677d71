"""`doctor --report`: one file for a bug report, which holds numbers and our own words alone."""
