"""Finds the contexts on a screen: the places that ask for, show or lead to personal data."""
