"""Shows an Android app's privacy policy where the app asks for personal data."""
