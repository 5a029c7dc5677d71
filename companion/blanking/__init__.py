"""Takes personal values out of a screen before it is saved."""
