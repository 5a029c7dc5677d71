"""From a phone to a Screen: ADB routes, the overlay link, install and permissions."""
