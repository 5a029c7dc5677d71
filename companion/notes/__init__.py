"""Joins screens with policies, permissions and reviews, as cards and as the audit."""
