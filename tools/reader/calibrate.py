"""Step 4, in the product's environment: thresholds and ranking weights, from held-out policies."""

import argparse
import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np
from msgspec.structs import replace

from companion.core.policy import Action
from companion.policy.claims.calibration import Calibration
from companion.policy.claims.model import ClaimModel, Claims
from companion.policy.segment.sentences import Sentence
from companion.policy.views.ranking import scores
from tools.reader import appsi, held_out
from tools.reader.held_out import Read
from tools.reader.prepare import TAG_HEADS, is_held_out

GRID = [*(step / 20 for step in range(2, 20)), 0.97, 0.98, 0.99]
BADGE_PRECISION = 0.85  # the promise is 0.7, and so few sentences give a rough estimate
BADGE_SUPPORT = 5  # held-out sentences above a threshold, before its precision is believed
CAUTIOUS = 0.6  # the beta of whatever could reassure or accuse wrongly
DENIAL_PRECISION = 0.95  # on real policies, whatever recall it costs
WORTH = {3: 1.0, 2: 0.25}  # of a first quote, by its grade

Pairs = list[tuple[float, bool]]
Card = tuple[list[dict[str, float]], list[int]]


def peak(quality: Callable[[float], float]) -> float:
    """Smoothed over neighbouring thresholds, as rare labels make the curve jagged."""
    values = np.pad([quality(at) for at in GRID], 1, "edge")
    return GRID[np.convolve(values, [0.3, 0.4, 0.3], "valid").argmax()]


def threshold(name: str, pairs: Pairs, beta: float = 1.0) -> float:
    wanted = {index for index, (_, truth) in enumerate(pairs) if truth}

    def matched(least: float) -> held_out.Match:
        return held_out.match({i for i, (chance, _) in enumerate(pairs) if chance >= least}, wanted)

    best = peak(lambda least: matched(least).f(beta))
    print(f"{name} at {best}: {matched(best)}")
    return best


def badge_threshold(pairs: Pairs) -> float | None:
    ranked = sorted(pairs, reverse=True)
    precision = np.cumsum([truth for _, truth in ranked]) / np.arange(1, len(ranked) + 1)
    good = [n for n in np.flatnonzero(precision >= BADGE_PRECISION) if n + 1 >= BADGE_SUPPORT]
    return round(ranked[good[-1]][0], 3) if good else None


def by_sentence(policies: list[Read], clauses: list[tuple[Claims, appsi.Clause]]) -> Calibration:
    """The heads of one family share a threshold, as each alone has too few examples."""
    rows = [row for each in policies for row in zip(each.claims, each.labels, strict=True)]
    claimed = [(claims, labels) for claims, labels in rows if labels.actions]
    heads = dict.fromkeys((h for h in TAG_HEADS.values() if h.startswith(("yes.", "no."))), 0.5)
    del heads["no.collects_nothing"]
    for family, beta in {
        "leans": 0.7,
        "to.": 0.7,
        "for.": 0.7,
        "only.": 0.7,
        "right.": 0.7,
    }.items():
        tags = {tag: head for tag, head in TAG_HEADS.items() if head.startswith(family)}
        among = rows if family == "right." else claimed
        pairs = [(c.heads[h], tag in labels.tags) for c, labels in among for tag, h in tags.items()]
        heads |= dict.fromkeys(tags.values(), threshold(family, pairs, beta))
    badges = {}
    for family in (*(f"flag.{flag}" for flag in appsi.FLAG_FILES), "topic."):
        pairs = [
            (claims.heads[head], vote >= 0.5)
            for claims, clause in clauses
            for head, vote in clause.heads.items()
            if head.startswith(family)
        ]
        members = (head for head in clauses[0][0].heads if head.startswith(family))
        heads |= dict.fromkeys(members, threshold(family, pairs))
        if family in ("flag.risky", "flag.sensitive") and (least := badge_threshold(pairs)):
            badges[family.removeprefix("flag.")] = least
    named = [
        (claims.types.get(kind, {"named": 0}), labels.actions.get(kind, set()))
        for claims, labels in rows
        for kind in (claims.types.keys() | labels.actions.keys()) & {*held_out.KINDS}
    ]
    pairs = [(aspects["named"], bool(truth)) for aspects, truth in named]
    quoted = threshold("named", pairs, beta=1.5)
    sure = [(aspects, truth) for aspects, truth in named if aspects["named"] >= quoted]
    pairs = [(aspects[action], action in truth) for aspects, truth in sure for action in Action]
    actions = dict.fromkeys(map(str, Action), threshold("actions", pairs, beta=1.2))
    words = {"recipient": 0.5, "period": 0.5}
    return Calibration(0.7, quoted, 0.6, 0.4, 0.6, 0.3, 0.9, actions, heads, words, badges, {})


def fact_quality(policies: list[Read], calibration: Calibration) -> float:
    """Right answers, less three for each wrong one. A wrong "no" counts double."""
    matches = held_out.facts(policies, calibration)
    yes, no = matches["yes"], matches["no"]
    return yes.right + no.right - 3 * yes.wrong - 6 * no.wrong


def with_heads(calibration: Calibration, prefix: str, least: float) -> Calibration:
    heads = {h: least if h.startswith(prefix) else was for h, was in calibration.heads.items()}
    return replace(calibration, heads=heads)


def by_policy(policies: list[Read], chosen: Calibration) -> Calibration:
    """One threshold at a time, each for what it decides about a whole policy."""
    for name in ("yes.", "no.", "outweighs_no", "fact_doubt"):
        tried = {
            x: with_heads(chosen, name, x) if name[-1] == "." else replace(chosen, **{name: x})
            for x in GRID
        }
        quality = {least: fact_quality(policies, each) for least, each in tried.items()}
        chosen = tried[peak(quality.__getitem__)]
    goals = {
        "spoken_of": ("disclosed", 0.75),
        "denied": ("denied", CAUTIOUS),
        "outweighs_denial": ("denied", CAUTIOUS),
        "on_device": ("on_device", CAUTIOUS),
    }
    for name, (status, beta) in goals.items():
        tried = {x: held_out.statuses(policies, replace(chosen, **{name: x})) for x in GRID}
        quality = {least: matches[status].f(beta) for least, matches in tried.items()}
        chosen = replace(chosen, **{name: peak(quality.__getitem__)})
    real = [policy for policy in policies if policy.is_real]
    for least in (x for x in GRID if x >= chosen.denied):
        chosen = replace(chosen, denied=least)
        if held_out.statuses(real, chosen)["denied"].precision >= DENIAL_PRECISION:
            break
    return chosen


def fit_ranking(cards: Sequence[Card]) -> dict[str, float]:
    """A softmax over each card's rivals, which puts its weight on those with the best grades."""
    contested = [card for card in cards if len(card[1]) > 1 and max(card[1]) >= 2]
    names = list(contested[0][0][0])
    tables = [np.array([[*rival.values()] for rival in rivals]) for rivals, _ in contested]
    worths = [np.array([WORTH.get(grade, 0) for grade in grades]) for _, grades in contested]
    weights = np.zeros(len(names))
    for _ in range(300):
        slope = -2.0 * weights
        for table, worth in zip(tables, worths, strict=True):
            chances = np.exp(table @ weights - (table @ weights).max())
            slope += table.T @ (chances * worth / (chances @ worth) - chances / chances.sum())
        weights += slope / len(tables)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def report(policies: list[Read], calibration: Calibration) -> None:
    figures = held_out.statuses(policies, calibration) | held_out.facts(policies, calibration)
    print(*(f"  {name}: {figure}" for name, figure in figures.items()), sep="\n")
    firsts = [
        grades[np.argmax(scores(rivals, calibration.ranking))] if grades else 0
        for rivals, grades in held_out.cards(policies, calibration)
    ]
    good, best = (fmean(grade >= least for grade in firsts) for least in (2, 3))
    print(f"  first quote of {len(firsts)} cards: good {good:.3f}, one of the best two {best:.3f}")


def read_held_out(model: ClaimModel, work: Path) -> list[Read]:
    reads = []
    for policy in pickle.loads((work / "policies.pickle").read_bytes()):
        if policy.held_out:
            rows = [row for row in zip(policy.sentences, policy.labels, strict=True) if row[1]]
            claims = model.read([sentence for sentence, _ in rows])
            reads.append(Read(claims, [labels for _, labels in rows], policy.source != "written"))
    return reads


def calibrate(policies: list[Read], clauses: list[tuple[Claims, appsi.Clause]]) -> Calibration:
    real = [policy for policy in policies if policy.is_real]
    chosen = by_policy(policies, by_sentence(real, clauses))
    chosen = replace(chosen, ranking=fit_ranking(list(held_out.cards(real, chosen))))
    for name, part in {"real policies": real, "with our own texts": policies}.items():
        print(f"{len(part)} {name}")
        report(part, chosen)
    return chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("appsi", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--model", type=Path, default=Path("onnx/reader.onnx"))
    arguments = parser.parse_args()
    model = ClaimModel(arguments.model)
    clauses = list(filter(is_held_out, appsi.clauses(arguments.appsi)))
    claims = model.read([Sentence(clause.text) for clause in clauses])
    policies = read_held_out(model, arguments.work)
    chosen = calibrate(policies, list(zip(claims, clauses, strict=True)))
    text = msgspec.json.format(msgspec.json.encode(chosen, enc_hook=float), indent=1)
    arguments.model.with_suffix(".json").write_bytes(text + b"\n")


if __name__ == "__main__":
    main()
