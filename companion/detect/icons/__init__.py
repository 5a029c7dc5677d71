"""Tells which data type an icon stands for."""
