"""Importing reviews, and summarising them."""
