"""The kits in an installed app. Its code is read once for each update."""

import hashlib
import sqlite3

from companion.apk.archive import Apk
from companion.apk.contents import contents_of_apks
from companion.apk.kits import table_digest
from companion.core.trackers import KitScan
from companion.phone.adb.device import Phone
from companion.phone.installed import installed_apks, open_installed
from companion.store.database import if_writable, transaction
from companion.store.scans import ScanStore

_SAVE_WAIT_SECONDS = 2


def scan_installed(db: sqlite3.Connection, phone: Phone, app: str) -> KitScan | None:
    """None where the phone has no APK of the app."""
    files = installed_apks(phone, app)
    if not files:
        return None
    stamp = hashlib.sha256(f"{table_digest()} {files}".encode()).hexdigest()
    if ScanStore(db).stamp(app) == stamp and (known := ScanStore(db).scan(app)):
        return known
    scan = contents_of_apks(Apk(open_installed(phone, file), file.path) for file in files).scan
    keep_scan(db, app, scan, stamp)
    return scan


def keep_scan(db: sqlite3.Connection, app: str, scan: KitScan, stamp: str = "") -> None:
    """For the sheet and `policy compare`. A store that cannot be written fails no audit."""
    with if_writable(db, wait=_SAVE_WAIT_SECONDS), transaction(db):
        ScanStore(db).replace(app, scan, stamp)
