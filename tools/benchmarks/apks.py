"""Time and memory of `companion audit --apk` on a large APK. It needs Linux and GNU time.

The APK is a real one's manifest, with copies of uiautomator2's code, and assets to fill it up.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

ASSETS = Path(str(metadata.distribution("uiautomator2").locate_file("uiautomator2/assets")))


def write_apk(path: Path, megabytes: int, code_megabytes: int) -> None:
    manifest = zipfile.ZipFile(ASSETS / "app-uiautomator.apk").read("AndroidManifest.xml")
    dex = zipfile.ZipFile(ASSETS / "u2.jar").read("classes.dex")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as apk:
        apk.writestr("AndroidManifest.xml", manifest)
        for number in range(round((code_megabytes << 20) / len(dex))):
            apk.writestr(f"classes{number + 1 if number else ''}.dex", dex)
        while path.stat().st_size < megabytes << 20:
            name = f"assets/{len(apk.filelist)}"
            apk.writestr(name, os.urandom(1 << 16), zipfile.ZIP_STORED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=200)
    parser.add_argument("--code-megabytes", type=int, default=120, help="unpacked")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        apk = Path(folder, "large.apk")
        write_apk(apk, options.megabytes, options.code_megabytes)
        timed = ["/usr/bin/time", "-f", "%e s; CPU %U s + %S s; peak memory %M KB"]
        audit = ["-m", "companion", "audit", "com.github.uiautomator", "--apk", apk, "--json"]
        subprocess.run(
            [*timed, sys.executable, *audit],
            env=os.environ | {"COMPANION_HOME": folder},
            stdout=subprocess.DEVNULL,
            check=True,
        )


if __name__ == "__main__":
    main()
