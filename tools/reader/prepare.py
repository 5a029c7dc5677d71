"""Step 1, in the product's environment: every labelled sentence as token ids and targets."""

import argparse
import json
import pickle
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from companion.core.policy import Span
from companion.policy.claims.inputs import Encoded, encode
from companion.policy.claims.lexicon import named_spans
from companion.policy.segment.sentences import Sentence
from tools.reader import appsi, corpus
from tools.reader.notation import ACTIONS, FACTS, TAGS, TYPES, Labels

_GROUPS = {">": "to", "+": "for", "~": "only", "!": "right"}
# The head that each tag of SCHEME.md teaches.
TAG_HEADS = (
    {"^": "leans"}
    | {sign + name: f"{group}.{name}" for sign, group in _GROUPS.items() for name in TAGS[sign]}
    | {f"{fact}={answer[0]}": f"{answer}.{fact}" for fact in FACTS for answer in ("yes", "no")}
)
BEST_HEADS = [f"best.{name}" for name in (*FACTS, *TAGS["!"])]
LAYOUT = {
    "types": TYPES,
    "aspects": ["named", *ACTIONS.values(), "good", "best"],
    "heads": [
        *TAG_HEADS.values(),
        *BEST_HEADS,
        *(f"flag.{flag}" for flag in appsi.FLAG_FILES),
        *(f"topic.{topic}" for topic in appsi.TOPICS),
    ],
    "words": ["droppable", "recipient", "period"],
}

Example = dict[str, Any]


def _example(encoded: Encoded, source: str, held_out: bool) -> Example:
    parts = {"context": encoded.context, "previous": encoded.previous, "own": encoded.own}
    return parts | {"source": source, "held_out": held_out, "claims": None, "words": {}}


def _tokens_in(spans: Iterable[Span], encoded: Encoded) -> list[int]:
    return [
        first
        for start, end in spans
        for (at, _), first in zip(encoded.words, encoded.firsts, strict=True)
        if start <= at < end
    ]


def _word_targets(phrases: list[str], text: str, encoded: Encoded) -> dict[int, int]:
    spans = [(at, at + len(phrase)) for phrase in phrases if (at := text.find(phrase)) >= 0]
    return dict.fromkeys(encoded.firsts, 0) | dict.fromkeys(_tokens_in(spans, encoded), 1)


def policy_example(sentence: Sentence, labels: Labels, policy: corpus.LabelledPolicy) -> Example:
    encoded, named = encode(sentence), named_spans(sentence.text)
    example = _example(encoded, policy.source, policy.held_out)
    example["claims"] = {}
    for kind, actions in labels.actions.items():
        aspects = {action: int(action in actions) for action in ACTIONS.values()}
        grade = labels.grades[kind]
        if kind != "any":
            aspects["good"] = int(grade >= 2)
        if kind != "any" and policy.source == "policies":  # "best" needs a whole, real policy
            aspects["best"] = int(grade == 3)
        example["claims"][kind] = aspects
    example["heads"] = {head: int(tag in labels.tags) for tag, head in TAG_HEADS.items()}
    if not labels.actions:  # labellers give purposes only beside a claim
        example["heads"] = {h: v for h, v in example["heads"].items() if v or h[:4] != "for."}
    if not (labels.actions or labels.tags):  # and narrow cases only beside some other label
        example["heads"] = {h: v for h, v in example["heads"].items() if h[:5] != "only."}
    for tag in labels.tags if policy.source == "policies" else ():
        if (head := f"best.{tag.lstrip('!').partition('=')[0]}") in BEST_HEADS:
            example["heads"][head] = int(tag in labels.best)
    # The lexicon shows the model where to look, which it would take long to find alone.
    example["hints"] = {kind: _tokens_in(spans, encoded) for kind, spans in named.items()}
    if labels.actions:
        example["words"] = {
            "recipient": _word_targets(labels.names, sentence.text, encoded),
            "period": _word_targets(labels.periods, sentence.text, encoded),
        }
    return example


def is_held_out(clause: appsi.Clause) -> bool:
    return zlib.crc32(str(encode(Sentence(clause.text)).own).encode()) % 6 == 0


def clause_example(clause: appsi.Clause) -> Example:
    encoded = encode(Sentence(clause.text))
    example = _example(encoded, "appsi", is_held_out(clause))
    if clause.dropped:
        example["words"] = {"droppable": dict(zip(encoded.firsts, clause.dropped, strict=False))}
    return example | {"heads": clause.heads, "hints": {}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path, help="the policies, as gzipped JSON Lines")
    parser.add_argument("appsi", type=Path, help="the folder with TASK-train.jsonl")
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    policies = [
        *corpus.real_policies(arguments.pool),
        *corpus.real_policies(arguments.pool, "unsure"),
        *corpus.written_policies(),
    ]
    examples = [
        policy_example(sentence, labels, policy)
        for policy in policies
        for sentence, labels in zip(policy.sentences, policy.labels, strict=True)
        if labels is not None
    ]
    examples += map(clause_example, appsi.clauses(arguments.appsi))
    arguments.work.mkdir(parents=True, exist_ok=True)
    (arguments.work / "examples.json").write_text(json.dumps(LAYOUT | {"examples": examples}))
    (arguments.work / "policies.pickle").write_bytes(pickle.dumps(policies))


if __name__ == "__main__":
    main()
