"""A phone that speaks the ADB wire protocol and the overlay protocol."""
