import hashlib
import os

import pytest

from companion.core.errors import CompanionError
from companion.inference import models
from companion.inference.models import ModelFile, ensure
from tests.command import run
from tests.web import redirect, reply

WEIGHTS = b"weights" * 100_000
DIGEST = hashlib.sha256(WEIGHTS).hexdigest()
MODEL = ModelFile("tiny/model.bin", "some/model", "a" * 40, "model.bin", len(WEIGHTS), DIGEST)


@pytest.fixture
def hub(site, tmp_path, monkeypatch):
    """Like the hub, it redirects to the file. Each answer is cut after the next of `cuts` bytes."""
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_ENDPOINT", site.url)
    site.status, site.body, site.cuts, site.ranges, site.starts = 200, WEIGHTS, [], True, []

    def answer(handler):
        start = int(handler.headers.get("Range", "bytes=0-")[6:-1]) if site.ranges else 0
        site.starts.append(start)
        rest, cut = site.body[start:], site.cuts.pop(0) if site.cuts else None
        reply(rest[:cut], 206 if start else site.status, Content_Length=str(len(rest)))(handler)

    site.put(f"/some/model/resolve/{MODEL.revision}/model.bin", redirect(site.put("/cdn", answer)))
    return site


@pytest.mark.parametrize("ranges", [True, False])
def test_a_cut_download_goes_on_in_this_run_and_the_next(hub, ranges):
    hub.cuts, hub.ranges = [1 << 17, 1 << 16, 0], ranges
    with pytest.raises(CompanionError, match="Could not download"):
        ensure(MODEL)
    hub.cuts = []
    assert ensure(MODEL).read_bytes() == WEIGHTS
    assert not ranges or hub.starts == [0, 2 << 16, 3 << 16, 3 << 16]
    assert {path.suffix for path in MODEL.path.parent.iterdir()} <= {".bin", ".lock"}


def test_a_download_says_nothing_of_the_user(hub, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login me password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("HF_TOKEN", "secret")
    ensure(MODEL)
    assert len(hub.requests) == 2
    for request in hub.requests:
        assert request.headers["User-Agent"] == "companion"
        assert set(request.headers) <= {
            "Host",
            "User-Agent",
            "Accept",
            "Accept-Encoding",
            "Connection",
        }


def test_a_model_downloads_once(hub):
    assert ensure(MODEL).read_bytes() == WEIGHTS
    hub.status = 404
    assert ensure(MODEL).read_bytes() == WEIGHTS


def test_a_damaged_download_is_never_used_and_the_next_try_recovers(hub):
    hub.body = WEIGHTS[::-1]
    with pytest.raises(CompanionError, match="damaged"):
        ensure(MODEL)
    assert not MODEL.path.exists()
    hub.body = WEIGHTS
    assert ensure(MODEL).read_bytes() == WEIGHTS


def test_a_file_cut_short_is_fetched_again(hub):
    MODEL.path.parent.mkdir(parents=True)
    MODEL.path.write_bytes(WEIGHTS[:10])
    assert ensure(MODEL).read_bytes() == WEIGHTS


def test_a_failed_download_says_what_to_do(hub):
    done = run("models", "download")
    assert done.returncode == 1
    assert "(HTTP 404)" in done.stderr
    assert "--from FOLDER" in done.stderr


def test_a_folder_carries_the_models_to_an_offline_machine(tmp_path):
    assert run("models", "download", "--to", tmp_path / "stick").returncode == 0
    offline = {"COMPANION_MODELS": str(tmp_path / "other"), "HF_HUB_OFFLINE": "1"}
    assert run("models", "verify", env=offline).returncode == 1
    assert run("models", "download", "--from", tmp_path / "stick", env=offline).returncode == 0
    assert run("models", "verify", env=offline).returncode == 0

    os.truncate(tmp_path / "other" / models.converted_llm().name, 1000)
    assert run("models", "verify", env=offline).returncode == 1
    assert run("models", "download", env=offline).returncode == 0
    assert run("models", "verify", env=offline).returncode == 0

    damaged = tmp_path / "other" / models.ENCODER_TOKENIZER.name
    damaged.write_bytes(damaged.read_bytes()[::-1])
    assert "damaged" in run("models", "verify", env=offline).stdout
