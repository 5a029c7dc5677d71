"""`companion audit`: of apps on a phone or in the store, of a session, or of an app's files."""
