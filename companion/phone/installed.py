"""An installed app's APKs, read in place on the phone."""

import io
import shlex
from typing import IO, TYPE_CHECKING, NamedTuple

from companion.core.errors import CompanionError
from companion.core.text import checked_package
from companion.phone.adb.device import Phone

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

# Only the manifest and the code cross the cable, and in pieces so small that `live`, on the same
# cable, never waits long for its turn.
_BLOCK_BYTES = 1 << 20


class InstalledApk(NamedTuple):
    path: str  # each update gets a new one
    size: int


def installed_apks(phone: Phone, package: str) -> list[InstalledApk]:
    """The base and its splits. Empty where the app is not installed."""
    lines = phone.shell(["pm", "path", checked_package(package)]).splitlines()
    paths = [line.strip().removeprefix("package:") for line in lines if line.startswith("package:")]
    sizes = phone.shell(["stat", "-L", "-c", "%s", *paths]).split() if paths else []
    if len(sizes) != len(paths) or not all(size.isdecimal() for size in sizes):
        raise CompanionError(f"The phone does not let us read the APK of {package}.")
    return [InstalledApk(path, int(size)) for path, size in zip(paths, sizes, strict=True)]


def open_installed(phone: Phone, apk: InstalledApk) -> IO[bytes]:
    return io.BufferedReader(_FileOnPhone(phone, apk))


class _FileOnPhone(io.RawIOBase):
    def __init__(self, phone: Phone, apk: InstalledApk) -> None:
        self._phone, self._apk, self._place = phone, apk, 0
        self._held = -1, b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._place = max(0, offset + (0, self._place, self._apk.size)[whence])
        return self._place

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if self._place >= self._apk.size:
            return 0
        number, start = divmod(self._place, _BLOCK_BYTES)
        target = memoryview(buffer)
        data = self._block(number)[start : start + len(target)]
        target[: len(data)] = data
        self._place += len(data)
        return len(data)

    def _block(self, number: int) -> bytes:
        if self._held[0] != number:
            copy = ["dd", f"if={self._apk.path}", f"bs={_BLOCK_BYTES}", f"skip={number}", "count=1"]
            data = self._phone.run(f"{shlex.join(copy)} 2>/dev/null")
            if len(data) != min(_BLOCK_BYTES, self._apk.size - number * _BLOCK_BYTES):
                raise CompanionError(f"The phone sent only part of {self._apk.path}. Try again.")
            self._held = number, data
        return self._held[1]
