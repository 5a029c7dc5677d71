"""Lists the sentences of unlabelled policies on which the model is least sure, for labelling."""

import argparse
import json
import re
from pathlib import Path

from companion.policy.claims.lexicon import named_spans
from companion.policy.claims.model import Claims, shared_model
from companion.policy.parse import parse_source
from companion.policy.parse.refusal import Refusal
from companion.policy.segment.sentences import Sentence, split_sentences
from tools.reader.corpus import pool_sources, read_sheets, sentence_keys
from tools.reader.notation import key_of

# These only spare the model the sentences that cannot hold a rare claim.
_NEGATION = re.compile(r"\b(?:no|not|never|nor|without|only|locally)\b|n['’]t\b", re.IGNORECASE)
_RARE_FACT = re.compile(
    r"\b(?:train|machine learn|background|end-to-end|scan|monitor|moderat|broker|sources|backup"
    r"|sale\b|sell|sold|after .*delet|delet.* (?:retain|keep|remain))",
    re.IGNORECASE,
)
_RARE_TYPES = {"contacts", "voices", "calendar", "files", "biometrics", "messages", "health"}


def is_candidate(sentence: Sentence) -> bool:
    kinds = named_spans(sentence.text).keys()
    negated = _NEGATION.search(f"{sentence.lead or ''} {sentence.text}")
    return bool((kinds and negated) or kinds & _RARE_TYPES or _RARE_FACT.search(sentence.text))


def doubt(claims: Claims) -> float:
    """Highest where a chance is near a half. Denials and facts count most, as they are few."""
    rare = [claims.chance(k, aspect) for k in claims.types for aspect in ("denied", "on_device")]
    rare += [*claims.group("yes").values(), *claims.group("no").values()]
    named = [aspects["named"] for kind, aspects in claims.types.items() if kind != "any"]
    return max([*(c * (1 - c) for c in rare), *(0.6 * c * (1 - c) for c in named)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path)
    parser.add_argument("--most", type=int, default=3000)
    arguments = parser.parse_args()
    labelled, candidates = read_sheets("policies"), {}
    for name, source in pool_sources(arguments.pool):
        try:
            blocks = [] if name in labelled else parse_source(source).blocks
        except Refusal:
            continue
        sentences = split_sentences(blocks)
        for key, sentence in zip(sentence_keys(sentences), sentences, strict=True):
            if is_candidate(sentence):
                candidates.setdefault(key_of(sentence.text), (name, key, sentence))
    claims = shared_model().read([sentence for *_, sentence in candidates.values()])
    ranked = sorted(zip(candidates.values(), claims, strict=True), key=lambda row: -doubt(row[1]))
    for (name, key, sentence), _ in ranked[: arguments.most]:
        context = {
            part: getattr(sentence, part) for part in ("heading", "lead", "previous", "text")
        }
        row = [f"{cell.lead or ''}: {cell.text}" for cell in sentence.row]
        print(json.dumps({"policy": name, "key": key, "row": row} | context))


if __name__ == "__main__":
    main()
