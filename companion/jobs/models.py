"""The downloaded models: what is there, getting the rest, and carrying them offline."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from companion.inference.models import DOWNLOADS, ModelFile, copy_from, copy_to, ensure


class ModelState(NamedTuple):
    model: ModelFile
    state: Literal["missing", "present", "verified", "damaged"]


def survey(*, verify: bool = False) -> Iterator[ModelState]:
    for model in DOWNLOADS:
        if not model.path.exists():
            yield ModelState(model, "missing")
        elif not model.present or (verify and not model.matches(model.path)):
            yield ModelState(model, "damaged")
        else:
            yield ModelState(model, "verified" if verify else "present")


def download(source: Path | None = None, target: Path | None = None) -> None:
    """Gets what is missing or damaged, from the hub or from `source`, and copies to `target`."""
    from companion.inference.llm import base_model

    for model, state in survey(verify=True):
        if state != "verified" and source:
            copy_from(source, model)
        elif state != "verified":
            model.path.unlink(missing_ok=True)
            ensure(model)
        if target:
            copy_to(target, model, model.path)
    base_model()
