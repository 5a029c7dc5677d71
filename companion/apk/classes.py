"""The names of the classes that an APK defines."""

import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import lief

from companion.apk.archive import Apk

_CHECKSUM = slice(8, 12)  # of all that follows it


def class_names(apk: Apk) -> Iterator[str]:
    """As Java writes them, with an inner class under its outer one's name."""
    lief.logging.disable()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "classes.dex")
        for dex in apk.dex_files():
            # LIEF reads what it can of a damaged file, and a kit in the rest would go unseen.
            if zlib.adler32(dex[_CHECKSUM.stop :]) != int.from_bytes(dex[_CHECKSUM], "little"):
                raise apk.damaged("its code fails its checksum")
            path.write_bytes(dex)
            yield from _defined_in(path, apk)


def _defined_in(path: Path, apk: Apk) -> set[str]:
    parsed = lief.DEX.parse(str(path))
    if parsed is not None:
        count = parsed.header.nb_classes
        # LIEF also lists the classes that the code only refers to, with an index past the end.
        names = [each.fullname for each in parsed.classes if each.index < count]
        if len(names) == count:
            return {str(name)[1:-1].partition("$")[0].replace("/", ".") for name in names}
    raise apk.damaged("its code is in a form that we cannot read")
