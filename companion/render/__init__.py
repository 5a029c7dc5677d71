"""Draws results as PNG pictures and HTML pages."""
