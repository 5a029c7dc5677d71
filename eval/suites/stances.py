"""Whether a type is disclosed, denied or not spoken of, where the words or the layout mislead."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from eval.cases import CASES, load
from eval.checks import Check, compare
from eval.command import Row, read_policies

Status = Literal["disclosed", "denied", "silent"]
Stance = Status | Literal["on_device"]

# It names no data type, and is enough for the text to be accepted as a policy.
_OPENING = "# Privacy policy\n\nThis policy explains how our app handles your information.\n\n"


def status_of(quotes: list[Row]) -> Status:
    if not quotes:
        return "silent"
    return "denied" if all(quote["stance"] == "denial" for quote in quotes) else "disclosed"


def compare_stance(case: str, quotes: list[Row], wanted: Stance) -> Iterator[Check]:
    """Precision and recall of each stance. Data that stays on the phone is also disclosed."""
    found: set[str] = {status_of(quotes)}
    if any(quote.get("on_device") for quote in quotes):
        found.add("on_device")
    right = {"disclosed", "on_device"} if wanted == "on_device" else {wanted}
    for stance in ("disclosed", "denied", "on_device"):
        yield from compare(case, found & {stance}, right & {stance}, prefix=f"{stance}_")


def sentences(scratch: Path) -> Iterator[Check]:
    groups = load("policy_sentences.yaml", dict[Stance, dict[str, list[str]]])
    cases = [
        (stance, data_type, text)
        for stance, by_type in groups.items()
        for data_type, texts in by_type.items()
        for text in texts
    ]
    files = [scratch / f"{number}.md" for number in range(len(cases))]
    for file, (_, _, text) in zip(files, cases, strict=True):
        file.write_text(_OPENING + text, encoding="utf-8")
    for (stance, data_type, text), read in zip(cases, read_policies(files, scratch), strict=True):
        if "error" in read:
            raise RuntimeError(f"A policy with {text!r} was refused: {read['error']}")
        quotes, case = read["types"].get(data_type, []), f"{data_type} in {text!r}"
        yield from compare_stance(case, quotes, stance)
        if stance == "silent":
            yield Check("other_senses_ignored", not quotes, case)


def traps(scratch: Path) -> Iterator[Check]:
    cases = load("policy_traps/labels.yaml", dict[str, dict[str, Status] | Literal["refused"]])
    files = [CASES / "policy_traps" / name for name in cases]
    for (name, wanted), read in zip(cases.items(), read_policies(files, scratch), strict=True):
        got: object = "refused" if "error" in read else "read"
        if got == "read" and wanted != "refused":
            got = {data_type: status_of(read["types"].get(data_type, [])) for data_type in wanted}
        yield Check("right", got == wanted, f"{name}: {got}, not {wanted}")
