"""From a policy's blocks to its sentences, each with the context that gives it its meaning."""
