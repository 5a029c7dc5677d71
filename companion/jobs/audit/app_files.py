"""Reads an app's APK, manifest, Data safety form and policy into the record of a session."""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from companion.apk.archive import MAX_MANIFEST_BYTES, Apk
from companion.apk.contents import AppContents, contents_of_apks, contents_of_manifest
from companion.apk.manifest import read_manifest
from companion.core.audit import InputFile
from companion.core.data_safety import DataSafety
from companion.core.errors import CompanionError
from companion.core.permission import AppPermissions, grouped
from companion.core.text import printable
from companion.core.trackers import ScanReach
from companion.files.inputs import open_input, read_input, sha256_of
from companion.files.paths import home
from companion.jobs.audit.accept_file import read_accepted
from companion.jobs.audit.installed import keep_scan
from companion.jobs.capture.session import stored_app
from companion.store.database import open_store
from companion.store.sessions.records import AppRecord, PolicyText
from companion.store.sessions.writer import policy_key

_MAX_FORM_BYTES = 20 << 20


@dataclass(frozen=True)
class AppFiles:
    screens: Path | None = None  # a folder, a picture or a recording
    apks: Sequence[Path] = ()  # the base and its splits
    manifest: Path | None = None
    data_safety: Path | None = None
    policy: str | None = None  # a file or an address
    accept: Path | None = None


def read_app_files(app: str, files: AppFiles) -> tuple[AppRecord, PolicyText | None]:
    """All but the screens. The quick ones come first, so that a bad one is refused at once."""
    record = AppRecord(app)
    if files.accept:
        record = replace(record, accepted=read_accepted(files.accept))
        record = _with_file(record, InputFile("accept", *_name_and_digest(files.accept)))
    if files.data_safety:
        record = _with_form(record, files.data_safety)
    if files.apks:
        with ExitStack() as opened:
            apks = [Apk(opened.enter_context(open_input(path)), str(path)) for path in files.apks]
            contents = contents_of_apks(apks)
        record = _with_contents(record, contents)
        for path in files.apks:
            listed = InputFile("apk", *_name_and_digest(path), package=contents.package)
            record = _with_file(record, listed)
    elif files.manifest:
        data = read_input(files.manifest, MAX_MANIFEST_BYTES)
        contents = contents_of_manifest(read_manifest(data, str(files.manifest)))
        name = printable(files.manifest.name)
        listed = InputFile("manifest", name, _digest(data), package=contents.package)
        record = _with_file(_with_contents(record, contents), listed)
    return _with_given_policy(record, files.policy) if files.policy else _with_stored(record)


def _with_contents(record: AppRecord, contents: AppContents) -> AppRecord:
    requested = tuple(grouped(contents.permissions))
    version = contents.scan.app_version
    permissions = AppPermissions(datetime.now(UTC), version, requested, from_manifest=True)
    return replace(record, permissions=permissions, scan=contents.scan)


def _with_form(record: AppRecord, path: Path) -> AppRecord:
    data = read_input(path, _MAX_FORM_BYTES)
    listed = InputFile("data_safety", printable(path.name), _digest(data))
    return _with_file(replace(record, data_safety=_form(data, str(path))), listed)


def _form(data: bytes, name: str) -> DataSafety:
    from companion.policy.fetch import play
    from companion.policy.fetch.data_safety_csv import read_export

    if not play.is_play_page(data):
        return read_export(data, name)
    if form := play.read_listing(data).data_safety:
        return play.in_english(form, name)
    raise CompanionError(
        f"{name} is a Play page with no Data safety details. Open “Data safety” on the app's "
        "page, reload it and save that, or give Play Console's export."
    )


def _with_given_policy(record: AppRecord, file_or_url: str) -> tuple[AppRecord, PolicyText]:
    from companion.jobs.policies.read import load_text

    source, (policy, blocks) = load_text(file_or_url)
    text = PolicyText(policy, tuple(blocks))
    listed = InputFile("policy", policy.reading.source, _digest(source.data))
    return _with_file(replace(record, policy=policy_key(text)), listed), text


def _with_stored(record: AppRecord) -> tuple[AppRecord, PolicyText | None]:
    """With no --policy, a store gives what the files do not. None is made for this."""
    if not (home() / "companion.db").exists():
        return record, None
    with open_store() as db:
        stored, text = stored_app(db, record.app)
        is_this_app = all(file.package in (None, record.app) for file in record.files)
        if text and record.scan and record.scan.reach is not ScanReach.MANIFEST and is_this_app:
            keep_scan(db, record.app, record.scan)
    form = record.data_safety or stored.data_safety
    return replace(record, policy=stored.policy, data_safety=form, opinions=stored.opinions), text


def _with_file(record: AppRecord, file: InputFile) -> AppRecord:
    return replace(record, files=(*record.files, file))


def _name_and_digest(path: Path) -> tuple[str, str]:
    return printable(path.name), sha256_of(path)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
