"""From a policy page to ranked quotes."""
