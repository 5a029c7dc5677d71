"""The pretrained files that are downloaded once, and checked against their digests."""

import hashlib
import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from companion.core.errors import CompanionError
from companion.files.output import whole_file, write_whole
from companion.files.paths import models_folder


@dataclass(frozen=True)
class ModelFile:
    name: str  # its path in the models folder
    repository: str
    revision: str
    remote_name: str
    size: int
    sha256: str

    @property
    def path(self) -> Path:
        return models_folder() / self.name

    @property
    def present(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size == self.size

    @property
    def verified(self) -> bool:
        return self.present and self.matches(self.path)

    def matches(self, file: Path) -> bool:
        return _sha256(file) == self.sha256


_MINILM = ("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
_SMOLLM = ("HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac")

ENCODER = ModelFile(
    "minilm/model.onnx",
    *_MINILM,
    "onnx/model_quantized.onnx",
    22_972_370,
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
ENCODER_TOKENIZER = ModelFile(
    "minilm/tokenizer.json",
    *_MINILM,
    "tokenizer.json",
    711_661,
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
)
LLM_WEIGHTS = ModelFile(
    "smollm2/model.safetensors",
    *_SMOLLM,
    "model.safetensors",
    269_060_552,
    "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
)
LLM_TOKENIZER = ModelFile(
    "smollm2/tokenizer.json",
    *_SMOLLM,
    "tokenizer.json",
    2_104_556,
    "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
)
DOWNLOADS = (ENCODER, ENCODER_TOKENIZER, LLM_WEIGHTS, LLM_TOKENIZER)
_CONVERTED = ModelFile(
    "smollm2/model-q8_0.gguf",
    "converted on this machine",
    "",
    "",
    144_810_368,
    "adabd1426b8135a135d26b99c727f68272c389e3c819455f5d9c8a1a94292267",
)

_HUB = "https://huggingface.co"
_SILENT_SECONDS = 60
_OFFLINE_STEP = (
    "copy the models from another machine with `companion models download --from FOLDER`"
)


def converted_llm() -> ModelFile:
    """The GGUF file made of LLM_WEIGHTS. Another version of the converter may write other bytes,
    so the size and digest that were noted beside it take the place of the usual ones."""
    with suppress(OSError, ValueError):
        size, sha256 = Path(f"{_CONVERTED.path}.digest").read_text(encoding="ascii").split()
        return replace(_CONVERTED, size=int(size), sha256=sha256)
    return _CONVERTED


def note_conversion() -> None:
    path = _CONVERTED.path
    write_whole(note := Path(f"{path}.digest"), f"{path.stat().st_size} {_sha256(path)}\n")
    note.chmod(0o644)


def ensure(model: ModelFile) -> Path:
    """The file's path, after downloading it if it is missing or cut short."""
    if not model.present:
        from filelock import FileLock

        model.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{model.path}.lock"):
            if not model.present:
                _download(model)
    return model.path


def repair(model: ModelFile) -> Path:
    """As `ensure`, but it also reads the whole file, and replaces one that is damaged."""
    if model.present and not model.matches(model.path):
        model.path.unlink(missing_ok=True)
    return ensure(model)


def copy_from(folder: Path, model: ModelFile) -> None:
    """Takes the file from another machine's models folder."""
    source = folder / model.name
    if not source.is_file() or not model.matches(source):
        raise CompanionError(
            f"{source} is missing or damaged. On a machine that is online, run "
            "`companion models download --to FOLDER`, then copy that whole folder."
        )
    copy_to(models_folder(), model, source)


def copy_to(folder: Path, model: ModelFile, source: Path) -> None:
    target = folder / model.name
    target.parent.mkdir(parents=True, exist_ok=True)
    with source.open("rb") as original, whole_file(target) as copy:
        shutil.copyfileobj(original, copy)
    with suppress(OSError):  # a memory stick may have no permissions
        target.chmod(0o644)  # models are public, and another user may need this copy


def _sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _download(model: ModelFile) -> None:
    """The one partial file outlives an interruption, and the next run goes on from its end."""
    part = Path(f"{model.path}.part")
    shutil.rmtree(f"{model.path}.download", ignore_errors=True)  # what release 0.1.0 left behind
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        raise CompanionError(
            f"{model.name} is missing, and HF_HUB_OFFLINE is set. Unset it, or {_OFFLINE_STEP}."
        )
    try:
        _fetch(model, part)
    except OSError as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"HTTP {status}" if status else error.strerror or "the connection failed"
        if error.strerror:  # the disk failed, and a full one needs its space back
            part.unlink(missing_ok=True)
        raise CompanionError(
            f"Could not download {model.name} from huggingface.co ({cause}). Check the connection "
            f"and free space and run `companion models download`, or {_OFFLINE_STEP}."
        ) from error
    if not model.matches(part):
        part.unlink()
        raise CompanionError(
            f"The download of {model.name} arrived damaged. Run `companion models download` again."
        )
    with part.open("r+b") as written:
        os.fsync(written)
    part.replace(model.path)


def _fetch(model: ModelFile, part: Path) -> None:
    """Plain HTTP: the hub's own client reports on the user's system, and does not resume."""
    from rich.console import Console
    from rich.progress import Progress

    from companion.files.resumable import resume

    hub = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")
    url = f"{hub}/{model.repository}/resolve/{model.revision}/{model.remote_name}"
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    seconds = max(_SILENT_SECONDS, int(chosen) if chosen.isdecimal() else 0)
    print(f"Downloading {model.name} ({model.size / 1e6:.0f} MB), once.", file=sys.stderr)
    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=model.size)
        resume(url, part, model.size, seconds, lambda done: bar.update(task, completed=done))
