"""The notation of SCHEME.md: one sentence's labels, from text to a record."""

import hashlib
import re
from dataclasses import dataclass, field

TYPES = (
    "name", "birthday", "address", "phone", "email", "profile", "contacts", "location", "photos",
    "voices", "financial", "social_media", "health", "messages", "calendar", "files",
    "government_id", "biometrics", "demographics", "activity", "device_id", "any",
)  # fmt: skip
ACTIONS = {
    "c": "collected", "d": "denied", "l": "on_device", "s": "shared", "x": "sold",
    "n": "not_shared", "k": "kept", "u": "controlled", "m": "defined",
}  # fmt: skip
FACTS = (
    "sells", "targeted_ads", "other_sources", "trains_ai", "authorities", "background_location",
    "reads_messages", "can_delete", "keeps_after_deletion", "collects_nothing",
)  # fmt: skip
TAGS = {
    ">": ("providers", "advertisers", "users", "authorities", "affiliates", "partners"),
    "+": (
        "advertising", "marketing", "analytics", "personalisation", "security", "verification",
        "payments", "delivery", "support",
    ),
    "~": ("children", "region", "role", "product", "occasion"),
    "!": ("delete", "access", "opt_out", "retention"),
    "^": ("",),
}  # fmt: skip

_LABEL = re.compile(r'"[^"]+"|\[[^\]]+\]|\S+')
_CLAIM = re.compile(rf"([a-z_,]+):([{''.join(ACTIONS)}]+)([123]?)")


@dataclass
class Labels:
    actions: dict[str, set[str]] = field(default_factory=dict)  # by data type
    grades: dict[str, int] = field(default_factory=dict)
    tags: set[str] = field(default_factory=set)  # such as ">users", "^" and "sells=y"
    best: set[str] = field(default_factory=set)  # the tags that were written in capitals
    names: list[str] = field(default_factory=list)
    periods: list[str] = field(default_factory=list)


def parse_labels(line: str) -> Labels:
    labels = Labels()
    for label in _LABEL.findall(line):
        lower = label.lower()
        fact, _, answer = lower.partition("=")
        claim = _CLAIM.fullmatch(label)
        if label[0] in '"[':
            (labels.names if label[0] == '"' else labels.periods).append(label[1:-1])
        elif lower[1:] in TAGS.get(label[0], ()) or (fact in FACTS and answer in ("y", "n")):
            labels.tags.add(lower)
            if label != lower:
                labels.best.add(lower)
        elif claim and set(kinds := claim[1].split(",")) <= set(TYPES):
            for kind in kinds:
                labels.actions.setdefault(kind, set()).update(ACTIONS[a] for a in claim[2])
                labels.grades[kind] = max(labels.grades.get(kind, 0), int(claim[3] or 1))
        else:
            raise ValueError(f"{label!r} is not a label of SCHEME.md")
    return labels


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def key_of(text: str) -> str:
    """A hash of the letters and digits, which survives small changes to the parser."""
    return hashlib.sha256(letters(text).encode()).hexdigest()[:10]
