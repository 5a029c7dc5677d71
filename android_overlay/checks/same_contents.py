"""Fails unless the shipped APK holds just what the source builds. Only its signature may differ."""

import re
import sys
from zipfile import ZipFile

_SIGNATURE = re.compile(r"META-INF/(MANIFEST\.MF|[^/]+\.(SF|RSA))")


def contents(apk: str) -> dict[str, bytes]:
    with ZipFile(apk) as archive:
        names = [name for name in archive.namelist() if not _SIGNATURE.fullmatch(name)]
        return {name: archive.read(name) for name in names}


def main(built_apk: str, shipped_apk: str) -> None:
    built, shipped = contents(built_apk), contents(shipped_apk)
    if differing := sorted(
        name for name in built | shipped if built.get(name) != shipped.get(name)
    ):
        sys.exit(
            f"{shipped_apk} differs from its source in {', '.join(differing)}. "
            "Run `make -C android_overlay apk` and commit the result."
        )
    print(f"{shipped_apk} matches its source ({len(built)} files).")


if __name__ == "__main__":
    main(*sys.argv[1:])
