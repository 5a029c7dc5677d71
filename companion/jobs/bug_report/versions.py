"""What the computer and the phone run."""

import hashlib
import platform
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata

from companion.core.text import printable
from companion.phone.adb.device import Phone
from companion.phone.dumps.dumpsys import accessibility_services
from companion.phone.overlay.install import APK
from companion.phone.overlay.protocol import PROTOCOL_VERSION
from companion.phone.overlay.service import can_switch

_LIBRARIES = ("companion", "adbutils", "onnxruntime", "rapidocr", "llama-cpp-python", "numpy")
# The build's fingerprint is left out, as a home-made build has its maker's name in it.
_PROPERTIES = (
    "ro.product.manufacturer",
    "ro.product.model",
    "ro.build.version.release",
    "ro.build.version.sdk",
    "ro.build.version.security_patch",
    "ro.build.version.oneui",
    "ro.build.version.oplusrom",
    "ro.miui.ui.version.name",
)


def of_computer() -> Iterator[tuple[str, str]]:
    release = re.split(r"[^\d.]", platform.release())[0]
    yield "system", f"{platform.system()} {release} {platform.machine()}"
    yield "python", platform.python_version()
    for name in _LIBRARIES:
        version = "not installed"
        with suppress(metadata.PackageNotFoundError):
            version = metadata.version(name)
        yield name, version
    digest = hashlib.sha256(APK.read_bytes()).hexdigest()[:12]
    yield "overlay app", f"{digest}, protocol {PROTOCOL_VERSION}"


def of_phone(phone: Phone) -> Iterator[tuple[str, str]]:
    for name in _PROPERTIES:
        if value := phone.getprop(name):
            yield name, printable(" ".join(value.split())[:60])
    yield "connection", "wireless" if re.search(r":\d+$|\._adb", phone.serial) else "USB"
    yield "adb may switch services", "yes" if can_switch(phone) else "no"
    lists = accessibility_services(phone.shell(["dumpsys", "accessibility"]))
    titles = ("bound", "enabled", "binding", "crashed")
    counts = (f"{len(names)} {title}" for title, names in zip(titles, lists, strict=True))
    yield "accessibility services", ", ".join(counts)
