"""Which data types a text on a screen asks for, shows or leads to."""
