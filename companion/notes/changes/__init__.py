"""What changed between two versions of a policy: in its answers, its claims and its words."""
