"""An APK as a zip file, of which only the manifest and the code are ever unpacked."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from companion.core.errors import CompanionError

MAX_APK_BYTES = 4 << 30
MAX_MANIFEST_BYTES = 8 << 20
MAX_DEX_BYTES = 48 << 20  # one file holds 65,536 methods at most, which is about 12 MB
MAX_CODE_BYTES = 1 << 30

_MANIFEST = "AndroidManifest.xml"
_DEX = re.compile(r"classes\d*\.dex")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


class Apk:
    def __init__(self, file: IO[bytes], name: str) -> None:
        self.name = name
        if file.seek(0, 2) > MAX_APK_BYTES:
            raise self._too_large("its size", MAX_APK_BYTES)
        with self._unpacking():
            self._zip = zipfile.ZipFile(file)
        self._check_is_apk(self._zip.namelist())
        self._code = [entry for entry in self._zip.infolist() if _DEX.fullmatch(entry.filename)]
        sizes = [entry.file_size for entry in self._code]
        if max(sizes, default=0) > MAX_DEX_BYTES:
            raise self._too_large("one file of its code", MAX_DEX_BYTES)
        if sum(sizes) > MAX_CODE_BYTES:
            raise self._too_large("its code", MAX_CODE_BYTES)
        if self._zip.getinfo(_MANIFEST).file_size > MAX_MANIFEST_BYTES:
            raise self._too_large("its manifest", MAX_MANIFEST_BYTES)

    def manifest(self) -> bytes:
        return self._read(self._zip.getinfo(_MANIFEST))

    def dex_files(self) -> Iterator[bytes]:
        return map(self._read, self._code)

    def damaged(self, cause: object) -> CompanionError:
        return CompanionError(
            f"{self.name} is damaged, or is no APK ({cause}). Build or copy it again."
        )

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged(f"{entry.filename} is packed in a way that APKs are not")
        with self._unpacking(), self._zip.open(entry) as file:
            return file.read(entry.file_size + 1)  # read() would unpack past a false size

    def _check_is_apk(self, names: list[str]) -> None:
        if _MANIFEST in names:
            return
        if f"base/manifest/{_MANIFEST}" in names:
            raise CompanionError(
                f"{self.name} is an app bundle. Give an APK that is built from it, as by "
                "`bundletool build-apks --mode=universal`."
            )
        if any(name.endswith(".apk") for name in names):
            raise CompanionError(f"{self.name} holds APKs. Unzip it, and give each with --apk.")
        raise self.damaged(f"it has no {_MANIFEST}")

    def _too_large(self, what: str, limit: int) -> CompanionError:
        return CompanionError(
            f"{self.name} is too large: {what} is over {limit >> 20:,} MB. "
            "Check the file, or give the app's manifest with --manifest."
        )

    @contextmanager
    def _unpacking(self) -> Iterator[None]:
        try:
            yield
        except _ZIP_FAULTS as error:
            raise self.damaged(error) from None
