"""The name of today's reader. A stored reading that bears another is out of date."""

import hashlib
import mmap
import os
from functools import cache
from pathlib import Path

from companion.files.paths import bundled
from companion.inference.models import ENCODER, ENCODER_TOKENIZER

_NOT_READER = ("fetch", "ask")  # packages that shape no stored reading
_HASHED_WHOLE = 1 << 20  # bytes
# Outside policy/, these decide a policy's blocks too.
_SHARED_MODULES = ("core/language.py", "core/text.py", "files/formats.py")
_STRIDE = 251  # a prime, so that the samples fall on every byte position of a weight


@cache
def reader_id() -> str:
    """It takes a few milliseconds, and imports no part of the reader."""
    return digest_reader(Path(__file__).parents[2] / "policy", bundled("onnx"))


def digest_reader(code: Path, models: Path) -> str:
    """A digest of the reader's packages in `code`, the shared modules that shape their results,
    and the models whose paths they name."""
    parts = {path.relative_to(code).as_posix(): _content(path) for path in _reader_files(code)}
    parts |= {f"../{name}": _content(code.parent / name) for name in _SHARED_MODULES}
    source = b"".join(parts.values())
    for path in models.iterdir():
        if path.suffix != ".md" and f'"{models.name}/{path.name}"'.encode() in source:
            parts[path.name] = _content(path)
    digest = hashlib.sha256(f"{ENCODER.sha256} {ENCODER_TOKENIZER.sha256}".encode())
    for name in sorted(parts):
        digest.update(f"{name} {len(parts[name])}\n".encode() + parts[name])
    return digest.hexdigest()[:12]


def _reader_files(code: Path) -> list[Path]:
    files = []
    for folder, inner, names in os.walk(code):
        inner[:] = [name for name in inner if _is_shipped(name) and name not in _NOT_READER]
        if folder != str(code):
            files += [Path(folder, name) for name in names if _is_shipped(name)]
    return files


def _is_shipped(name: str) -> bool:
    """False for the caches and editors' backups that a checkout has and a wheel lacks."""
    return name != "__pycache__" and not name.startswith(".") and not name.endswith("~")


def _content(path: Path) -> bytes:
    """Large weights are sampled, as hashing them whole would slow every command's start.
    The samples are close enough that training even one small layer changes some."""
    with path.open("rb") as file:
        if path.suffix != ".onnx" or path.stat().st_size <= _HASHED_WHOLE:
            return file.read().replace(b"\r\n", b"\n")
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as weights:
            return b"%d " % len(weights) + weights[::_STRIDE]
