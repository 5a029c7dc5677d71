"""An app's package file: its manifest, its classes and the trackers among them."""
