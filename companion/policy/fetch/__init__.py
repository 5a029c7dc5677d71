"""Policies from the web: Play listings, downloads, and pages that need a browser."""
