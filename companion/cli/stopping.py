"""Ending a long-running command cleanly, on Ctrl-C, a plain kill or a closed terminal."""

import os
import signal
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

PATIENCE_SECONDS = 10  # after this long, another signal ends a clean-up that hangs
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Stop:
    """The user's request to stop. The first signal makes it, and impatient repeats do nothing."""

    def __init__(self) -> None:
        self.interrupts = True  # False where the command looks at `requested` itself
        self._since: float | None = None

    def requested(self) -> bool:
        return self._since is not None

    def on_signal(self, number: int, _: FrameType | None) -> None:
        if signal.Signals(number).name == "SIGHUP":
            drop_terminal()
        if self._since is None:
            self._since = time.monotonic()
            if self.interrupts:
                raise KeyboardInterrupt
        elif time.monotonic() - self._since > PATIENCE_SECONDS and number == signal.SIGINT:
            os._exit(128 + number)


@contextmanager
def until_interrupted() -> Iterator[Stop]:
    """A request to stop runs the block's clean-up, and is no failure."""
    stop = Stop()
    before = {  # a signal that is ignored, as under nohup, stays so
        each: signal.signal(each, stop.on_signal)
        for each in signal.Signals
        if each.name in _SIGNALS and signal.getsignal(each) not in (signal.SIG_IGN, None)
    }
    try:
        with suppress(KeyboardInterrupt):
            yield stop
    finally:
        # Once the command is on its way out, a further signal could only spoil its exit.
        for each, handler in before.items():
            signal.signal(each, signal.SIG_IGN if stop.requested() else handler)


def drop_terminal() -> None:
    """Discards further output, as writing to a closed terminal fails. A log file is kept."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        for stream in (1, 2):
            with suppress(OSError):
                if not stat.S_ISREG(os.fstat(stream).st_mode):
                    os.dup2(nowhere.fileno(), stream)
