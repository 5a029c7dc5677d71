"""What is known about each data type on a screen, and its wording on a card."""
