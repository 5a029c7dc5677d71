"""The overlay app: installing it, and the protocol that it speaks."""
