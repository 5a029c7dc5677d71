"""The user's SQLite store: policies, review findings and mutes."""
