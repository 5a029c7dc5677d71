"""Answers a user's question with a policy's own sentences."""
