"""Everything that talks to a phone: ADB, the overlay app, screens, apps and permissions."""
