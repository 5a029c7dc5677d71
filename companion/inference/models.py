"""The pretrained files that are downloaded once, and checked against their digests."""

import hashlib
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from companion.core.errors import CompanionError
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

    def matches(self, file: Path) -> bool:
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == self.sha256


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


def ensure(model: ModelFile) -> Path:
    """The file's path, after downloading it if it is missing or cut short."""
    if not model.present:
        from filelock import FileLock

        model.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{model.path}.lock"):
            if not model.present:
                _download(model)
    return model.path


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
    Path(shutil.copyfile(source, f"{target}.part")).replace(target)


def _download(model: ModelFile) -> None:
    from huggingface_hub import hf_hub_download

    print(f"Downloading {model.name} ({model.size / 1e6:.0f} MB), once.", file=sys.stderr)
    # The staging folder outlives an interruption, so the hub's client can resume in it.
    staging = model.path.with_name(f"{model.path.name}.download")
    try:
        fetched = Path(
            hf_hub_download(
                model.repository,
                model.remote_name,
                revision=model.revision,
                local_dir=staging,
                token=False,
            )
        )
    except Exception as error:  # the hub's client raises from several unrelated families
        raise CompanionError(
            f"Could not download {model.name} from huggingface.co ({type(error).__name__}). Check "
            "the connection and free space and run `companion models download`, or copy the "
            "models from another machine with `companion models download --from FOLDER`."
        ) from error
    whole = model.matches(fetched)
    if whole:
        fetched.replace(model.path)
    shutil.rmtree(staging)
    if not whole:
        raise CompanionError(
            f"The download of {model.name} arrived damaged. Run `companion models download` again."
        )
