"""Where the user's data and the models live."""

import os
from pathlib import Path

import platformdirs

from companion.core.errors import CompanionError


def home() -> Path:
    return Path(os.environ.get("COMPANION_HOME") or platformdirs.user_data_dir("companion", False))


def models_folder() -> Path:
    default = platformdirs.user_cache_path("companion", False) / "models"
    return Path(os.environ.get("COMPANION_MODELS") or default)


def bundled(name: str) -> Path:
    """One of our own trained models, such as "onnx/icons.onnx", in a wheel or a checkout."""
    package = Path(__file__).parents[1]
    in_wheel = package / "bundled"
    path = (in_wheel if in_wheel.is_dir() else package.parent) / name
    if not path.exists():  # llama.cpp would crash without a word
        raise CompanionError(f"The model {path} is missing. Install companion again.")
    return path
