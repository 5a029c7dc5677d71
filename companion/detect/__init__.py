"""From a Screen to its privacy contexts."""
