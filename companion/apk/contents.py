"""What an app's APKs, or its manifest alone, say of its permissions and kits."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from companion.apk.archive import Apk
from companion.apk.classes import class_names
from companion.apk.kits import kits_among, known_kits
from companion.apk.manifest import AppManifest, read_manifest
from companion.core.errors import CompanionError
from companion.core.trackers import KitScan, ScanReach

# R8 and ProGuard name classes a, b, ... a0, Zq; Google's libraries zza, zzb...
_RENAMED = re.compile(r"[a-z]\w{0,3}|(?!R$)[A-Z]\w?|zz\w{1,3}")
_RENAMED_SHARE = 0.05


class AppContents(NamedTuple):
    package: str | None
    permissions: frozenset[str]
    scan: KitScan


def contents_of_apks(apks: Iterable[Apk]) -> AppContents:
    """One app's APK, or its base and splits in any order."""
    manifests: list[AppManifest] = []
    classes: set[str] = set()
    for apk in apks:
        manifests.append(read_manifest(apk.manifest(), f"The manifest in {apk.name}"))
        if manifests[-1].package != manifests[0].package:
            raise CompanionError(
                f"{apk.name} is of {manifests[-1].package}, and the first APK of "
                f"{manifests[0].package}. Give one app's APKs."
            )
        classes.update(class_names(apk))
    base = next((manifest for manifest in manifests if not manifest.is_split), None)
    if base is None:
        raise CompanionError("Only splits were given. Give the app's base.apk too.")
    components = {name.partition("$")[0] for each in manifests for name in each.components}
    permissions = frozenset(name for each in manifests for name in each.permissions)
    scan = _scan(classes | components, _reach(classes, components), base)
    return AppContents(base.package, permissions, scan)


def contents_of_manifest(manifest: AppManifest) -> AppContents:
    scan = _scan(manifest.components, ScanReach.MANIFEST, manifest)
    return AppContents(manifest.package, manifest.permissions, scan)


def _scan(classes: Iterable[str], reach: ScanReach, manifest: AppManifest) -> KitScan:
    return KitScan(kits_among(classes), len(known_kits()), reach, manifest.version)


def _reach(classes: set[str], components: set[str]) -> ScanReach:
    if not classes or len(components - classes) > len(components) / 2:
        return ScanReach.PART_OF_CODE
    renamed = sum(_RENAMED.fullmatch(name.rpartition(".")[2]) is not None for name in classes)
    is_renamed = renamed > _RENAMED_SHARE * len(classes)
    return ScanReach.RENAMED_CODE if is_renamed else ScanReach.PLAIN_CODE
