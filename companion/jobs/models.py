"""The downloaded models: what is there, getting the rest, and carrying them offline."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from companion.inference.models import (
    DOWNLOADS,
    ModelFile,
    converted_llm,
    copy_from,
    copy_to,
    repair,
)


class ModelState(NamedTuple):
    model: ModelFile
    state: Literal["missing", "present", "verified", "damaged"]


def survey(*, verify: bool = False) -> Iterator[ModelState]:
    for model in (*DOWNLOADS, converted_llm()):
        if not model.path.exists():
            yield ModelState(model, "missing")
        elif not (model.verified if verify else model.present):
            yield ModelState(model, "damaged")
        else:
            yield ModelState(model, "verified" if verify else "present")


def download(source: Path | None = None, target: Path | None = None) -> None:
    """Gets what is missing or damaged, from the hub or from `source`, and copies to `target`."""
    from companion.inference.llm import base_model

    for model in DOWNLOADS:
        if not source:
            repair(model)
        elif not model.verified:
            copy_from(source, model)
        if target:
            copy_to(target, model, model.path)
    if not (converted := converted_llm()).verified:
        converted.path.unlink(missing_ok=True)
    base_model()
