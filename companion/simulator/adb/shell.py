"""The phone's shell: `;`, `|`, `2>/dev/null`, and the commands that companion and adb use."""

import hashlib
import io
import itertools
import shlex
import struct
import time

import numpy as np
from PIL import Image

from companion.files.tree_xml import write_tree
from companion.phone.overlay.protocol import APK_PACKAGE
from companion.simulator.dumpsys import INNER_DISPLAY, LAUNCHER, dumpsys, installed_apps
from companion.simulator.phone import SimulatedPhone

_APK_PATH = f"/data/app/~~c2ltdWxhdGVk==/{APK_PACKAGE}-cGhvbmU==/base.apk"
_SETTING = "enabled_accessibility_services"
_DISPLAY_WARNING = (
    b"[Warning] Multiple displays were found, but no display id was specified! Defaulting to the "
    b"first display found, however this default is not guaranteed to be consistent across "
    b"captures. A display id should be specified.\n"
)
_DENIAL = (
    "Exception occurred while executing 'put':\njava.lang.SecurityException: Permission denial: "
    "writing to settings requires:android.permission.WRITE_SECURE_SETTINGS\n"
)


def run(phone: SimulatedPhone, line: str, given: bytes = b"") -> bytes:
    """The line's output, with errors mixed in. `given` is its standard input."""
    phone.commands.append(line)
    words = shlex.shlex(line, posix=True, punctuation_chars=";|")
    words.whitespace_split, words.commenters = True, ""
    try:
        statements = _split(list(words), ";")
    except ValueError:
        return b"/system/bin/sh: no closing quote\n"
    output = b""
    for statement in statements:
        data = given
        for command in _split(statement, "|"):
            result = _command(phone, command, data)
            data = result.encode() if isinstance(result, str) else result
        output += data
    return output


def _split(words: list[str], mark: str) -> list[list[str]]:
    return [list(part) for at_mark, part in itertools.groupby(words, mark.__eq__) if not at_mark]


def _command(phone: SimulatedPhone, words: list[str], given: bytes) -> str | bytes:
    match [word for word in words if word not in ("2>/dev/null", "toybox")]:
        case [] | ["true"]:
            return ""
        case ["echo", *rest]:
            return " ".join(rest).replace("$?", "0") + "\n"
        case ["getprop", name]:
            return _properties(phone).get(name, "") + "\n"
        case ["dumpsys", *rest]:
            return dumpsys(phone, rest)
        case ["settings", *rest]:
            return _settings(phone, rest)
        case ["pm", *rest] | ["cmd", "package", *rest]:
            return _package_manager(phone, rest, given)
        case ["am", "start", "-a", action, "-d", data]:
            return f"Starting: Intent {{ act={action} dat={data} }}\n"
        case ["am", "get-current-user"]:
            return "0\n"
        case ["am", "force-stop", package] if package == APK_PACKAGE:
            phone.force_stop()
            return ""
        case ["appops", "get", package] if package == APK_PACKAGE and phone.quirks.restricted:
            return "ACCESS_RESTRICTED_SETTINGS: deny\n"
        case ["appops", "get", *_, package] | ["cmd", "appops", "get", *_, package]:
            recorded = f"[{package}]" in phone.frames.recorded("dumpsys-package.txt")
            return (recorded and phone.frames.recorded("appops.txt")) or "No operations.\n"
        case ["screencap", *options]:
            return _screencap(phone, options, quiet="2>/dev/null" in words)
        case ["uiautomator", "dump", "/dev/tty"]:
            return _dump(phone)
        case ["md5sum" | "sha256sum" as tool, *paths]:
            files = {**phone.files, _APK_PATH: phone.apk, "-": given}
            path = paths[0] if paths else "-"
            if (contents := files.get(path)) is None:
                return f"{tool}: {path}: No such file or directory\n"
            return f"{hashlib.new(tool.removesuffix('sum'), contents).hexdigest()}  {path}\n"
        case ["stat", "-L", "-c", "%s", *paths] if set(paths) <= phone.files.keys():
            return "".join(f"{len(phone.files[path])}\n" for path in paths)
        case ["dd", *operands]:
            named = dict(operand.partition("=")[::2] for operand in operands)
            size, skip, count = (int(named[name]) for name in ("bs", "skip", "count"))
            return phone.files.get(named["if"], b"")[size * skip : size * (skip + count)]
        case ["ls", path]:
            return f"{path}\n" if path in phone.files else f"ls: {path}: No such file\n"
        case ["rm", *_, path]:
            phone.files.pop(path, None)
            return ""
    return f"/system/bin/sh: {words[0]}: inaccessible or not found\n"


def _properties(phone: SimulatedPhone) -> dict[str, str]:
    sdk = phone.quirks.sdk
    return {
        "ro.build.version.sdk": str(sdk),
        "ro.build.version.release": str(sdk - 19 if sdk < 32 else sdk - 20),
        "ro.product.manufacturer": phone.quirks.manufacturer,
        "ro.product.model": "Simulated phone",
    }


def _settings(phone: SimulatedPhone, args: list[str]) -> str:
    match args:
        case ["get", "secure", "default_input_method"]:
            return "com.google.android.inputmethod.latin/com.android.inputmethod.latin.LatinIME\n"
        case ["get", _, name]:
            value = phone.enabled_services if name == _SETTING else None
            return "null\n" if value is None else f"{value}\n"
        case _ if phone.quirks.settings_denied:
            return _DENIAL
        case ["put", "secure", name, value] if name == _SETTING:
            phone.set_enabled(value)
            return ""
        case ["delete", "secure", name] if name == _SETTING:
            phone.set_enabled(None)
            return "Deleted 1 rows\n"
        case ["delete", "secure", _]:
            return "Deleted 0 rows\n"
    return "Invalid command\n"


def _package_manager(phone: SimulatedPhone, args: list[str], given: bytes) -> str:
    match args:
        case ["path", package] if package == APK_PACKAGE:
            return f"package:{_APK_PATH}\n" if phone.apk else ""
        case ["path", package]:
            folder = f"/data/app/{package}-"
            return "".join(f"package:{path}\n" for path in phone.files if path.startswith(folder))
        case ["list", "packages", *_]:
            return "".join(f"package:{app}\n" for app in installed_apps(phone))
        case ["resolve-activity", *_]:
            return f"priority=0 preferredOrder=0 match=0x108000\n{LAUNCHER}/.LauncherActivity\n"
        case ["query-activities", *_]:
            apps = [app for app in installed_apps(phone) if app != LAUNCHER]
            return f"{len(apps)} activities found:\n" + "".join(
                f"  Activity #{n}:\n    priority=0 match=0x108000\n    {app}/.MainActivity\n"
                for n, app in enumerate(apps)
            )
        case ["install", *_, path]:
            return _install(phone, phone.files.get(path, given))
        case ["uninstall", package] if package == APK_PACKAGE and phone.apk:
            phone.apk, phone.service.may_rest = None, False
            if any(name.startswith(APK_PACKAGE) for name in phone.enabled):
                phone.switch_service_off()
            return "Success\n"
    return (
        "Failure [DELETE_FAILED_INTERNAL_ERROR]\n" if "uninstall" in args else "Unknown command\n"
    )


def _install(phone: SimulatedPhone, apk: bytes) -> str:
    if failure := phone.quirks.install_failure:
        return f"Failure [{failure}]\n"
    if not apk.startswith(b"PK"):
        return "Failure [INSTALL_PARSE_FAILED_NOT_APK]\n"
    if phone.apk not in (None, apk):  # each build has its own key
        return "Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: signatures do not match]\n"
    phone.apk, phone.scanned_at = apk, time.monotonic() + phone.quirks.scan_seconds
    return "Success\n"


def _screencap(phone: SimulatedPhone, options: list[str], *, quiet: bool) -> bytes:
    pixels = phone.read_pixels()
    if pixels is None:
        return b"" if quiet else b"Capturing failed.\n"
    folded = phone.quirks.folded
    warning = _DISPLAY_WARNING if folded and "-d" not in options and not quiet else b""
    dark = folded and INNER_DISPLAY not in options
    image = Image.fromarray(np.zeros_like(pixels) if dark else pixels).convert("RGBA")
    if "-p" in options:
        png = io.BytesIO()
        image.save(png, "PNG", compress_level=1)
        return warning + png.getvalue()
    return warning + struct.pack("<4I", image.width, image.height, 1, 1) + image.tobytes()


def _dump(phone: SimulatedPhone) -> bytes:
    if phone.uiautomator2_running or phone.quirks.automation_held:
        return b"java.lang.IllegalStateException: UiAutomationService already registered!\n"
    phone.service.drop_clients()  # every dump unbinds our service
    if phone.quirks.never_idle:
        return b"ERROR: could not get idle state.\n"
    tree = write_tree(phone.read_tree(), phone.frame.screen.rotation)
    return tree + b"UI hierchary dumped to: /dev/tty\n"
