"""Real APKs, and altered copies of them."""

import io
import zipfile
from importlib import metadata
from pathlib import Path

ADJUST = Path(__file__).with_name("apk") / "samples/adjust.apk"
OBFUSCATED = ADJUST.with_name("adjust-obfuscated.apk")
UIAUTOMATOR = Path(
    metadata.distribution("uiautomator2").locate_file("uiautomator2/assets/app-uiautomator.apk")
)


def entry(apk, name):
    with zipfile.ZipFile(apk) as source:
        return source.read(name)


def zipped(entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for name, content in entries.items():
            target.writestr(name, content)
    return data.getvalue()


def manifest(*lines, attributes='package="com.example.basket"'):
    spaces = " ".join(
        f'xmlns:{name}="http://schemas.android.com/{path}"'
        for name, path in {"android": "apk/res/android", "tools": "tools"}.items()
    )
    body = "\n".join(lines)
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n<manifest {spaces} {attributes}>{body}</manifest>'
    )


def split_of(apk):
    """A split that holds the code of `apk`."""
    head = manifest(attributes='package="com.example.basket" split="feature"')
    return zipped({"AndroidManifest.xml": head, "classes.dex": entry(apk, "classes.dex")})
