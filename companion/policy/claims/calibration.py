"""How sure the model must be. tools/reader/calibrate.py sets these on held-out policies."""

from functools import cache

import msgspec

from companion.files.paths import bundled


class Calibration(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    spoken_of: float  # a type gets a card if one sentence says something of it this surely
    quoted: float  # and then each sentence that names it this surely is listed
    denied: float
    outweighs_denial: float  # a practice this sure keeps a type from being shown as denied
    on_device: float
    fact_doubt: float  # a "no" is withheld if any sentence says "yes" this surely
    outweighs_no: float  # and gives way to a "yes" that is this sure
    actions: dict[str, float]
    heads: dict[str, float]
    words: dict[str, float]
    badges: dict[str, float]
    ranking: dict[str, float]  # the weight of each feature in views/ranking.py


@cache
def shared_calibration() -> Calibration:
    return msgspec.json.decode(bundled("onnx/reader.json").read_bytes(), type=Calibration)
