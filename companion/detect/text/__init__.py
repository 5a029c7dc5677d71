"""Which of the 12 data types a text on a screen asks for, shows or leads to."""
