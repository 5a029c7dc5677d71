"""The ten facts about a whole policy, and the user's rights."""

from typing import Literal

from companion.core.policy import Fact, FactAnswer, Quote, Right
from companion.policy.views.duplicates import without_duplicates
from companion.policy.views.quotes import Quoter

_MAX_QUOTES = 8


def answer_to(fact: Fact, quoter: Quoter) -> FactAnswer | None:
    """None is silence, which promises nothing."""
    answer = verdict(fact, quoter)
    if answer is None:
        return None
    contrary = _quotes(f"no.{fact}", quoter) if answer == "yes" else []
    quotes = _quotes(f"{answer}.{fact}", quoter)
    return FactAnswer(
        answer, quotes, [q for q in contrary if q.text not in {e.text for e in quotes}]
    )


def verdict(fact: Fact, quoter: Quoter) -> Literal["yes", "no"] | None:
    """A policy that surely says both is taken at its "yes". One that may say both gets no answer:
    a list of every Californian's rights mentions opting out of a sale, whether or not it sells."""
    says_yes = bool(evidence_for(f"yes.{fact}", quoter))
    if not evidence_for(f"no.{fact}", quoter):
        return "yes" if says_yes else None
    surest_yes = max(claims.heads[f"yes.{fact}"] for claims in quoter.claims)
    if says_yes and surest_yes >= quoter.calibration.outweighs_no:
        return "yes"
    return "no" if surest_yes < quoter.calibration.fact_doubt else None


def quotes_on_right(right: Right, quoter: Quoter) -> list[Quote]:
    return _quotes(f"right.{right}", quoter)


def evidence_for(head: str, quoter: Quoter) -> dict[int, float]:
    """The sentences for which a head holds, each with how well it shows that."""
    if head not in quoter.calibration.heads:  # `collects_nothing` has no "no"
        return {}
    best = f"best.{head.partition('.')[2]}"
    return {
        index: claims.heads[head] * (1 + claims.heads[best]) / 2
        for index, claims in enumerate(quoter.claims)
        if quoter.holds(index, head) and quoter.is_quotable(index)
    }


def _quotes(head: str, quoter: Quoter) -> list[Quote]:
    return without_duplicates(quoter.ranked(evidence_for(head, quoter), _MAX_QUOTES))
