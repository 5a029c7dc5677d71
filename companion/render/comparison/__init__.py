"""A comparison of apps as one offline page, and as spreadsheets."""
