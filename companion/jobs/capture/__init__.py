"""Saving a phone's screens as a session, and reporting on one."""
