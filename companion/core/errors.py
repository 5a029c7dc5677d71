"""The exception that commands show as a message."""


class CompanionError(Exception):
    """A failure whose message names the cause and the next step. It is shown with no traceback."""
