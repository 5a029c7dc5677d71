"""The apps on a phone."""

import re

from companion.core.text import is_package
from companion.phone.adb.device import Phone
from companion.phone.overlay.protocol import APK_PACKAGE

_COMPONENT = re.compile(r"^\s*([\w.]+)/[\w.$]+\s*$", re.MULTILINE)


def launchable_apps(phone: Phone) -> list[str]:
    """Every app with an icon in the launcher, but ours."""
    return sorted(_handlers(phone, "query-activities", "LAUNCHER") - {APK_PACKAGE})


def home_apps(phone: Phone) -> set[str]:
    """The launcher in use. Other apps may offer a home screen and still be ordinary apps."""
    return _handlers(phone, "resolve-activity", "HOME")


def _handlers(phone: Phone, query: str, category: str) -> set[str]:
    intent = ["-a", "android.intent.action.MAIN", "-c", f"android.intent.category.{category}"]
    output = phone.shell(["cmd", "package", query, "--brief", *intent])
    return set(filter(is_package, _COMPONENT.findall(output)))
