"""Step 2: each training question with right and wrong sentences, as a line of tokens."""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from companion.policy.ask.inputs import question_ids, sentence_ids
from companion.policy.ask.question import shared_weights
from companion.policy.ask.search import WORDS_WEIGHT, Embed, statement, word_index
from tools.answers.corpus import cached_embed, load_policies
from tools.reader.corpus import LabelledPolicy

LIKE_QUESTIONS = 4
SHORTLIST = 6  # sentences for each of two queries
HARDEST, AT_RANDOM = 4, 1  # wrong sentences for each question


def usual_answers(policies: Sequence[LabelledPolicy], embed: Embed) -> dict[str, str]:
    """For each question, what answers the questions most like it."""
    answered = [(q, p.sentences[a[0]].text) for p in policies for q, a in p.questions if a]
    others = embed([question for question, _ in answered])
    questions = [question for policy in policies for question, _ in policy.questions]
    return {
        question: " ".join(answered[i][1] for i in np.argsort(-others @ vector)[:LIKE_QUESTIONS])
        for question, vector in zip(questions, embed(questions), strict=True)
    }


def examples(policies: Sequence[LabelledPolicy], embed: Embed) -> Iterator[dict[str, object]]:
    """Wrong sentences are those that the search scores highest. To save embedding every policy,
    it scores only those that share words with the question or with its usual answers."""
    usual = usual_answers(policies, embed)
    indexed = [(policy, word_index(policy.sentences)) for policy in policies]
    asked = [(p.sentences, words, *each) for p, words in indexed for each in p.questions]
    random.shuffle(asked)
    for sentences, words, question, answers in asked:
        seen, shortlist = {sentences[at].text for at in answers}, []
        for query in (question, usual[question]):
            ranked = {sentences[at].text: at for at in np.argsort(-words.scores(query))}
            rivals = [text for text in ranked if text not in seen and not text.endswith("?")]
            seen.update(rivals[:SHORTLIST])
            shortlist += [ranked[text] for text in rivals[:SHORTLIST]]
        if not shortlist:
            continue
        target = shared_weights().question(question, embed([question])[0]).target
        scores = embed([statement(sentences[at]) for at in shortlist]) @ target
        scores += WORDS_WEIGHT * words.scores(question)[shortlist]
        wrong = [shortlist[at] for at in np.argsort(-scores)]
        yield {
            "question": question_ids(question),
            "right": [sentence_ids(sentences[at]) for at in _some(answers, 1)],
            "wrong": [sentence_ids(sentences[at]) for at in _some(wrong, HARDEST)],
        }


def _some(ranked: Sequence[int], best: int) -> list[int]:
    rest = ranked[best:]
    return [*ranked[:best], *random.sample(rest, min(AT_RANDOM, len(rest)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path, help="policies.pickle, from tools.reader.prepare")
    parser.add_argument("work", type=Path, help="it gets questions.jsonl")
    arguments = parser.parse_args()
    random.seed(0)
    policies = load_policies(arguments.policies, held_out=False)
    file = arguments.work / "questions.jsonl"
    with cached_embed(arguments.work) as embed, file.open("w") as out:
        for example in examples(policies, embed):
            print(json.dumps(example), file=out, flush=True)


if __name__ == "__main__":
    main()
