"""Ending a long-running command cleanly."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def until_interrupted() -> Iterator[None]:
    """Ctrl-C, a plain kill or a closed terminal runs the block's clean-up, and is no failure."""
    signals = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    before = {
        each: signal.signal(each, signal.default_int_handler)
        for each in signals
        if signal.getsignal(each) is signal.SIG_DFL  # nohup's choice stands
    }
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
