"""What `dumpsys` prints, in the shape that each Android version gives it."""

from companion.phone.overlay.protocol import APK_PACKAGE, SERVICE
from companion.simulator.phone import SimulatedPhone

LAUNCHER = "com.google.android.apps.nexuslauncher"
MAIN_DISPLAY, INNER_DISPLAY = "4619827259835644672", "4619827677550801153"


def dumpsys(phone: SimulatedPhone, args: list[str]) -> str:
    match args:
        case ["activity", "activities"]:
            return _activities(phone)
        case ["window", "displays"]:
            return _displays(phone)
        case ["accessibility"]:
            return _accessibility(phone)
        case ["package", package]:
            return _package(phone, package)
        case ["SurfaceFlinger", "--display-id"]:
            ids = [MAIN_DISPLAY, INNER_DISPLAY] if phone.quirks.folded else [MAIN_DISPLAY]
            return "".join(
                f'Display {id} (HWC display {n}): port={n} pnpId=QCM displayName=""\n'
                for n, id in enumerate(ids)
            )
    return f"Can't find service: {' '.join(args)}\n"


def installed_apps(phone: SimulatedPhone) -> dict[str, str | None]:
    """Each with its version, if that is known."""
    ours = {APK_PACKAGE: None} if phone.apk is not None else {}
    return {phone.frame.owner: None, **phone.frames.owners(), **ours}


def _activities(phone: SimulatedPhone) -> str:
    frame, sdk = phone.frame, phone.quirks.sdk

    def record(package: str, task: int) -> str:
        brace = "}" if sdk == 33 else ""
        return f"ActivityRecord{{5c1e7a2 u0 {package}/.MainActivity{brace} t{task}}}"

    tasks = {412: list(dict.fromkeys([frame.app, frame.owner])), 1: [LAUNCHER]}
    if frame.owner == LAUNCHER:
        del tasks[412]
    top = next(record(packages[0], task) for task, packages in tasks.items())
    resumed = f"topResumedActivity={top}" if sdk >= 33 else f"mResumedActivity: {top}"
    lines = [
        "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)",
        "Display #0 (activities from top to bottom):",
    ]
    for task, packages in tasks.items():
        kind = "home" if task == 1 else "standard"
        lines.append(f"  * Task{{8d5b1c #{task} type={kind} A=10234:{packages[-1]} U=0}}")
        if not phone.locked and task == next(iter(tasks)):
            lines.append(f"    {resumed}")
        for depth, package in reversed(list(enumerate(reversed(packages)))):
            lines.append(f"    * Hist {' ' * (sdk >= 33)}#{depth}: {record(package, task)}")
    if not phone.locked:
        lines.append(f"  ResumedActivity: {top}")
    return "\n".join(lines) + "\n"


def _displays(phone: SimulatedPhone) -> str:
    frame = phone.frame
    size = f"{frame.screen.width}x{frame.screen.height}"
    shade = phone.locked or frame.app == "com.android.systemui"
    title = "NotificationShade" if shade else f"{frame.app}/{frame.app}.MainActivity"
    return (
        "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)\n"
        "  Display: mDisplayId=0 rootTasks=2\n"
        f"    init={size} 420dpi cur={size} app={size}\n"
        f"  mCurrentFocus=Window{{7d20b6e u0 {title}}}\n"
    )


def _accessibility(phone: SimulatedPhone) -> str:
    labels = ["Companion" if name == SERVICE else name.rpartition(".")[2] for name in phone.bound]
    if phone.quirks.accessibility_dump == "unknown":
        return "ACCESSIBILITY MANAGER (dumpsys accessibility)\n"
    if phone.quirks.accessibility_dump == "samsung":
        return _samsung_accessibility(phone.enabled, labels)
    bound = f", \n{' ' * 21}".join(
        f"Service[label={label}, feedbackType[FEEDBACK_GENERIC], capabilities=1]"
        for label in labels
    )
    enabled = ", ".join(f"{{{name}}}" for name in phone.enabled)
    crashed = f"{{{SERVICE}}}" if phone.crashed else ""
    return (
        "ACCESSIBILITY MANAGER (dumpsys accessibility)\n\nUser state[\n"
        "     attributes:{id=0, touchExplorationEnabled=false}\n"
        f"     Bound services:{{{bound}}}\n     Enabled services:{{{enabled}}}\n"
        f"     Binding services:{{}}\n     Crashed services:{{{crashed}}}]\n"
    )


def _samsung_accessibility(enabled: list[str], labels: list[str]) -> str:
    names = "".join(f"    {n} : {name}\n" for n, name in enumerate(enabled))
    bound = "".join(
        f"    {n} - Service[label={label}, feedbackType[FEEDBACK_GENERIC], capabilities=1]\n"
        for n, label in enumerate(labels)
    )
    return (
        "ACCESSIBILITY MANAGER (dumpsys accessibility)\n\n"
        "User state[attributes:{id=0, currentUser=true\n  }\n"
        f"  installed services: {{\n{names}  }}\n  enabled services: {{\n{names}  }}\n"
        f"  binding services: {{\n  }}\n  bound services:{{\n{bound}  }}]\n"
    )


def _package(phone: SimulatedPhone, package: str) -> str:
    recorded = phone.frames.recorded("dumpsys-package.txt")
    if f"[{package}]" in recorded:
        return recorded
    versions = installed_apps(phone)
    if package not in versions:
        return f"Unable to find package: {package}\n"
    stopped = str(package == APK_PACKAGE and phone.force_stopped).lower()
    return (
        f"Packages:\n  Package [{package}] (b7f31c0):\n    appId=10234\n"
        f"    versionCode=1 minSdk=30 targetSdk=34\n    versionName={versions[package] or '1.0'}\n"
        f"    User 0: ceDataInode=81233 installed=true hidden=false stopped={stopped}\n"
    )
