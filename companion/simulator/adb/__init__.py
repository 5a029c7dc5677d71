"""The simulated phone's side of ADB."""
