"""Reaching a phone over ADB, with or without the adb server."""
