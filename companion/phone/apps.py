"""The apps on a phone."""

import re

from companion.core.errors import CompanionError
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


def open_app_settings(phone: Phone, package: str) -> None:
    """Brings up the app's page in the phone's Settings."""
    intent = ["-a", "android.settings.APPLICATION_DETAILS_SETTINGS", "-d", f"package:{package}"]
    answer = phone.shell(["am", "start", *intent])
    if not answer.startswith("Starting") or "\nError" in answer or "Exception occurred" in answer:
        raise CompanionError(f"The phone did not open it. Find {package} under Settings > Apps.")
