"""Finds icons in a picture and names them."""
