"""Following a phone, and sending it an overlay for each screen."""
