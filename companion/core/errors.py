"""The one kind of failure that users see."""


class CompanionError(Exception):
    """A failure whose message names the cause and the next step. It is shown with no traceback."""
