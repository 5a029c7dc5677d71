"""From store reviews to privacy themes."""
