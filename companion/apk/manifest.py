"""An app's manifest, as its source has it or as an APK packs it."""

import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import apk_info
from lxml import etree

from companion.apk.archive import MAX_MANIFEST_BYTES
from companion.core.errors import CompanionError
from companion.core.text import decode

_PACKED = b"\x03\x00\x08\x00"
_ANDROID = "{http://schemas.android.com/apk/res/android}"
_MERGE_RULE = "{http://schemas.android.com/tools}node"
_REQUESTS = ("uses-permission", "uses-permission-sdk-23", "uses-permission-sdk-m")
_COMPONENTS = ("activity", "service", "receiver", "provider")


class AppManifest(NamedTuple):
    package: str | None  # Gradle keeps it out of the source
    version: str | None
    permissions: frozenset[str]
    components: frozenset[str]  # classes that Android starts by name, so no build renames them
    is_split: bool


def read_manifest(data: bytes, name: str) -> AppManifest:
    step = "Give the app's AndroidManifest.xml, or its APK with --apk."
    if len(data) > MAX_MANIFEST_BYTES:
        raise CompanionError(f"{name} is over {MAX_MANIFEST_BYTES >> 20} MB. {step}")
    try:
        text = _unpacked(data) if data.startswith(_PACKED) else decode(data)
        parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
        root = etree.fromstring(text.strip().encode(), parser)
    except (apk_info.APKError, etree.XMLSyntaxError, ValueError) as error:
        raise CompanionError(f"{name} cannot be read as a manifest ({error}). {step}") from None
    if root.tag != "manifest":
        raise CompanionError(f"{name} is XML, but no manifest. {step}")
    package, version = root.get("package"), root.get(f"{_ANDROID}versionName", "@")
    components = _names(root, _COMPONENTS)
    return AppManifest(
        package,
        root.get(f"{_ANDROID}versionCode") if version.startswith(("@", "$")) else version,
        frozenset(_names(root, _REQUESTS)),
        frozenset(f"{package}{each}" if each.startswith(".") else each for each in components),
        bool(root.get("split")),
    )


def _names(root: etree._Element, tags: tuple[str, ...]) -> list[str]:
    """A source manifest also lists what it takes out of its libraries' manifests."""
    kept = (each for each in root.iter(*tags) if each.get(_MERGE_RULE) != "remove")
    return [name.strip() for each in kept if (name := each.get(f"{_ANDROID}name"))]


def _unpacked(data: bytes) -> str:
    """apk-info holds a whole APK in memory, so it gets one with nothing else in it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "manifest.apk")
        with zipfile.ZipFile(path, "w") as apk:
            apk.writestr("AndroidManifest.xml", data)
        return apk_info.APK(path).get_xml_string()
