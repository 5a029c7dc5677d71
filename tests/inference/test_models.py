import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from companion.core.errors import CompanionError
from companion.inference import models
from companion.inference.models import ModelFile, ensure
from tests.command import run

WEIGHTS = b"weights" * 1000
DIGEST = hashlib.sha256(WEIGHTS).hexdigest()
MODEL = ModelFile("tiny/model.bin", "some/model", "a" * 40, "model.bin", len(WEIGHTS), DIGEST)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(self.server.status)
        self.send_header("ETag", f'"{DIGEST}"')
        self.send_header("X-Repo-Commit", MODEL.revision)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The real client, against a local stand-in for the hub."""
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.body = 200, WEIGHTS
        server.url = f"http://127.0.0.1:{server.server_port}"
        real = huggingface_hub.hf_hub_download
        monkeypatch.setattr(
            huggingface_hub, "hf_hub_download", lambda *a, **k: real(*a, endpoint=server.url, **k)
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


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
    hub.status, hub.body = 404, b""
    done = run("models", "download", env={"HF_ENDPOINT": hub.url})
    assert done.returncode == 1
    assert "Could not download" in done.stderr
    assert "--from FOLDER" in done.stderr


def test_a_folder_carries_the_models_to_an_offline_machine(tmp_path):
    assert run("models", "download", "--to", tmp_path / "stick").returncode == 0
    offline = {"COMPANION_MODELS": str(tmp_path / "other"), "HF_HUB_OFFLINE": "1"}
    assert run("models", "verify", env=offline).returncode == 1
    assert run("models", "download", "--from", tmp_path / "stick", env=offline).returncode == 0
    assert run("models", "verify", env=offline).returncode == 0

    damaged = tmp_path / "other" / models.ENCODER_TOKENIZER.name
    damaged.write_bytes(damaged.read_bytes()[::-1])
    assert "damaged" in run("models", "verify", env=offline).stdout
