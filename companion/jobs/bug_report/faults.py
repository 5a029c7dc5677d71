"""Describes a failure without its message, which may quote a path, a serial or the screen."""

import errno
import re
import traceback

from companion.phone.advice import faults_named_in

_FRAMES = 5
_CAUSES = 4
_PLUMBING = ("contextlib", "companion.jobs.bug_report.timeline")
_INSTALLER_CODE = re.compile(r"\b(?:INSTALL|INSTALL_PARSE|DELETE)_FAILED_[A-Z_]+")


def describe(error: BaseException) -> str:
    """Its kind, the advice that it gave, its causes, and the lines of code that raised it."""
    names = [*faults_named_in(str(error)), *_INSTALLER_CODE.findall(str(error))]
    kinds, cause = [_kind(error)], error.__cause__
    while cause and len(kinds) <= _CAUSES:
        kinds.append(_kind(cause))
        cause = cause.__cause__
    places = [
        f"{module}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not (module := frame.f_globals.get("__name__", "")).startswith(_PLUMBING)
    ]
    what = " from ".join(kinds) + (f" ({', '.join(names)})" if names else "")
    return f"{what} at {' < '.join(reversed(places[-_FRAMES:]))}"


def _kind(error: BaseException) -> str:
    code = errno.errorcode.get(error.errno or 0, "") if isinstance(error, OSError) else ""
    return f"{type(error).__name__} {code}".strip()
