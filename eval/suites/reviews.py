"""Which reviews are about privacy, and which of those are praise."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from eval.cases import load
from eval.checks import Check, compare
from eval.command import label

Group = Literal["privacy_complaints", "privacy_praise", "other"]


def privacy(scratch: Path) -> Iterator[Check]:
    groups = load("reviews.yaml", dict[Group, list[str]])
    group_of = {text: group for group, texts in groups.items() for text in texts}
    for row in label("review", list(group_of), scratch):
        text, group = row["text"], group_of[row["text"]]
        found = {"privacy"} if row["privacy"] else set()
        wanted = set() if group == "other" else {"privacy"}
        yield from compare(text, found, wanted)
        if found & wanted:
            yield Check("praise_or_complaint", row["praise"] == (group == "privacy_praise"), text)
    issues = load("review_issues.yaml", dict[str, str])
    for row in label("review", list(issues), scratch):
        yield Check("issue", issues[row["text"]] in row["issues"], f"{row['text']} {row['issues']}")
