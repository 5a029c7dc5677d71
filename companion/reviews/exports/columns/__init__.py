"""Which column of an export holds what, judged by its name and by its content."""
