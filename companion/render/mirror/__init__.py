"""A local page that follows the phone, with the same cards and controls as the phone's sheet."""
