"""The labelled sentences: real policies joined with labels/, and our own texts in written/."""

import gzip
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from companion.core.policy import Source
from companion.policy.parse import parse_source
from companion.policy.parse.formats import read_page
from companion.policy.parse.outline import outline
from companion.policy.parse.refusal import Refusal
from companion.policy.segment.sentences import Sentence, split_sentences
from tools.reader.notation import Labels, key_of, letters, parse_labels

HERE = Path(__file__).parent
_INLINE = re.compile(r"\s*\{\{(.*?)\}\}")


@dataclass
class Sheet:
    """What one file of labels/ holds on one policy."""

    labels: dict[str, Labels] = field(default_factory=dict)  # by sentence key
    questions: list[tuple[str, list[str]]] = field(default_factory=list)


@dataclass
class LabelledPolicy:
    name: str
    source: str  # "policies", "unsure" or "written"
    sentences: list[Sentence]
    labels: list[Labels | None]  # None where nobody has read the sentence
    questions: list[tuple[str, list[int]]] = field(default_factory=list)

    @property
    def held_out(self) -> bool:
        """Whole policies that no weight is trained on. They set the thresholds."""
        return self.source != "unsure" and zlib.crc32(self.name.encode()) % 7 == 0


def read_sheets(name: str) -> dict[str, Sheet]:
    """`@` opens a policy, `.` lists its sentences with no claim, and `?` is a question."""
    sheets: dict[str, Sheet] = {}
    for line in (HERE / "labels" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        key, _, rest = line.partition(" ")
        if key == "@":
            sheet = sheets[rest] = Sheet()
        elif key == ".":
            sheet.labels |= {plain: Labels() for plain in rest.split()}
        elif key == "?":
            question, _, answers = rest.rpartition("=")
            sheet.questions.append((question.strip(), answers.split()))
        else:
            sheet.labels[key] = parse_labels(rest)
    return sheets


def sentence_keys(sentences: Sequence[Sentence]) -> list[str]:
    """The second sentence with the same letters has "/2" after its key, and so on."""
    seen: Counter[str] = Counter()
    keys = []
    for key in (key_of(sentence.text) for sentence in sentences):
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key}/{seen[key]}")
    return keys


def pool_sources(pool: Path) -> Iterator[tuple[str, Source]]:
    with gzip.open(pool, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            media_type = "text/markdown" if row["path"].endswith(".md") else "text/html"
            source = Source(row["path"], row["source"].encode(), media_type)
            yield f"{row['repo']} {row['path']}", source


def real_policies(pool: Path, file: str = "policies") -> Iterator[LabelledPolicy]:
    sheets = read_sheets(file)
    for name, source in pool_sources(pool):
        if not (sheet := sheets.get(name)):
            continue
        try:
            sentences = split_sentences(parse_source(source).blocks)
        except Refusal:
            continue
        place = {key: index for index, key in enumerate(sentence_keys(sentences))}
        questions = [
            (question, [place[key] for key in answers if key in place])
            for question, answers in sheet.questions
            if not answers or answers[0] in place
        ]
        yield LabelledPolicy(name, file, sentences, list(map(sheet.labels.get, place)), questions)


def written_policies() -> Iterator[LabelledPolicy]:
    for file in sorted((HERE / "written").glob("*.md")):
        texts = re.split(r"^@.*\n", file.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
        for number, text in enumerate(texts):
            yield _written(f"{file.stem} {number}", text)


def _written(name: str, text: str) -> LabelledPolicy:
    """Each {{label}} goes to the next sentence that holds the letters just before it."""
    page = read_page(Source(name, _INLINE.sub("", text).encode(), "text/markdown"))
    sentences = split_sentences(outline(page.passages))
    lines, at, done = [""] * len(sentences), 0, 0
    for marker in _INLINE.finditer(text):
        before = re.split(r"[|\n]|[.!?] (?=[A-Z])", text[done : marker.start()])[-1]
        ending, done = letters(before)[-25:], marker.end()
        holders = (n for n in range(at, len(sentences)) if ending in letters(sentences[n].text))
        holders = sorted(holders, key=lambda n: not letters(sentences[n].text).endswith(ending))
        if holders:
            at = holders[0]
            lines[at] += f" {marker[1]}"
    return LabelledPolicy(name, "written", sentences, list(map(parse_labels, lines)))
