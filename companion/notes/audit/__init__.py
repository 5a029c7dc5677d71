"""What an app does, set beside what its policy says."""
