import io
import shutil
import subprocess
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.apk import archive
from companion.apk.archive import Apk
from companion.apk.contents import contents_of_apks, contents_of_manifest
from companion.apk.kits import kits_among, known_kits
from companion.apk.manifest import read_manifest
from companion.core.errors import CompanionError
from companion.phone.overlay.install import APK as OVERLAY
from tests.apks import ADJUST, OBFUSCATED, UIAUTOMATOR, entry, manifest, split_of, zipped

MANIFEST, DEX = entry(ADJUST, "AndroidManifest.xml"), entry(ADJUST, "classes.dex")


def contents(*apks):
    data = (apk if isinstance(apk, bytes) else apk.read_bytes() for apk in apks)
    return contents_of_apks(Apk(io.BytesIO(each), "app.apk") for each in data)


def names(found):
    return [kit.name for kit in found.scan.kits]


def test_an_app_built_with_a_real_kit():
    found = contents(ADJUST)
    assert (found.package, found.scan.app_version) == ("com.example.basket", "2.4.1")
    assert [(kit.name, kit.kinds) for kit in found.scan.kits] == [("Adjust", ("attribution",))]
    assert "com.google.android.gms.permission.AD_ID" in found.permissions


def test_the_same_app_obfuscated_hides_the_kit_and_says_so():
    found = contents(OBFUSCATED)
    assert (names(found), found.scan.reach) == ([], "renamed_code")


def test_real_apps_with_no_kit():
    found = contents(UIAUTOMATOR)
    assert (found.package, names(found)) == ("com.github.uiautomator", [])
    assert "android.permission.GET_ACCOUNTS" in found.permissions
    assert (names(contents(OVERLAY)), contents(OVERLAY).scan.reach) == ([], "plain_code")


def test_androids_api_demos(request):
    folder = request.config.cache.mkdir("api-demos")
    packed = folder / "android-apidemos-5.0.0.tgz"
    if not packed.exists() and (npm := shutil.which("npm")):
        fetch = [npm, "pack", "--fetch-retries=0", "android-apidemos@5.0.0"]
        subprocess.run(fetch, cwd=folder, capture_output=True)
    if not packed.exists():
        pytest.skip("npm cannot fetch android-apidemos")
    with tarfile.open(packed) as files:
        found = contents(files.extractfile("package/apks/ApiDemos-debug.apk").read())
    assert (found.package, names(found)) == ("io.appium.android.apis", [])
    assert found.scan.reach == "plain_code"
    assert "android.permission.READ_CONTACTS" in found.permissions


def test_a_kit_in_a_split_or_a_later_dex_file():
    assert names(contents(split_of(ADJUST), OBFUSCATED)) == ["Adjust"]
    two = {"classes.dex": entry(OBFUSCATED, "classes.dex"), "classes12.dex": DEX}
    assert names(contents(zipped({"AndroidManifest.xml": MANIFEST, **two}))) == ["Adjust"]


def test_a_packed_app_is_not_taken_for_a_clean_one():
    packed = {"AndroidManifest.xml": MANIFEST, "classes.dex": entry(OVERLAY, "classes.dex")}
    assert contents(zipped(packed)).scan.reach == "part_of_code"


@pytest.mark.parametrize(
    ("apks", "cause"),
    [
        ([b""], "damaged, or is no APK"),
        ([ADJUST.read_bytes()[:9000]], "damaged, or is no APK"),
        ([zipped({"notes.txt": "hello"})], "no AndroidManifest.xml"),
        ([zipped({"base/manifest/AndroidManifest.xml": ""})], "app bundle"),
        ([zipped({"base.apk": ""})], "Unzip it"),
        ([zipped({"AndroidManifest.xml": MANIFEST, "classes.dex": DEX[:-9]})], "checksum"),
        ([zipped({"AndroidManifest.xml": MANIFEST[:40]})], "cannot be read as a manifest"),
        ([split_of(ADJUST)], "base.apk"),
        ([ADJUST, OVERLAY], "one app's APKs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_one_whole_app_is_refused(apks, cause):
    with pytest.raises(CompanionError, match=cause):
        contents(*apks)


@pytest.mark.parametrize("limit", ["APK", "DEX", "CODE", "MANIFEST"])
def test_an_oversized_apk_is_refused_before_it_is_unpacked(limit, monkeypatch):
    monkeypatch.setattr(archive, f"MAX_{limit}_BYTES", 1000)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(CompanionError, match="too large"):
        contents(ADJUST)


@given(st.integers(-500, 1500), st.binary(min_size=1, max_size=4))
def test_damage_anywhere_is_refused_or_harmless(place, noise):
    data = bytearray(ADJUST.read_bytes())
    data[place : place + len(noise) or None] = noise
    try:
        found = contents(bytes(data))
    except CompanionError:
        return
    assert names(found) == ["Adjust"] or found.scan.reach == "part_of_code"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_source_manifest(encoding):
    text = manifest(
        '<uses-permission android:name="android.permission.CAMERA"/>',
        '<uses-permission-sdk-23 android:name="android.permission.READ_SMS"/>',
        '<uses-permission android:name="android.permission.RECORD_AUDIO" tools:node="remove"/>',
        '<!-- <uses-permission android:name="android.permission.READ_CONTACTS"/> -->',
        '<application><activity android:name="com.google.android.gms.ads.AdActivity"/>',
        "</application>",
        attributes="",
    )
    found = contents_of_manifest(read_manifest(f"\r\n{text}".encode(encoding), "m.xml"))
    assert found.permissions == {"android.permission.CAMERA", "android.permission.READ_SMS"}
    assert (found.package, names(found), found.scan.reach) == (None, ["AdMob"], "manifest")


def test_a_packed_manifest_alone():
    assert read_manifest(MANIFEST, "m.xml").components == {"com.example.basket.MainActivity"}


def test_a_neighbouring_package_is_no_kit():
    near = [
        "com.adjust.sdkx.A",
        "com.google.android.gms.ads.identifier.AdvertisingIdClient",
        "com.google.firebase.analytics.connector.AnalyticsConnector",
        "com.facebook.react.ReactActivity",
        "com.unity3d.player.UnityPlayer",
    ]
    assert kits_among(near) == ()


def test_each_prefix_of_the_table_finds_its_own_kit_alone():
    for name, row in known_kits().items():
        for prefix in row.prefixes:
            assert [kit.name for kit in kits_among([f"{prefix}.A"])] == [name]
    main = {"advertising", "analytics", "attribution"}
    assert sum(bool(main & set(row.kinds)) for row in known_kits().values()) >= 80
