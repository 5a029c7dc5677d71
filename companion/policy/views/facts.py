"""The ten facts about a whole policy, and the user's rights."""

from companion.core.policy import Fact, FactAnswer, Quote, Right
from companion.policy.views.duplicates import without_duplicates
from companion.policy.views.quotes import Quoter

_MAX_QUOTES = 8
# Here "yes" is the reassuring answer, so "no" needs no special care.
_GOOD_NEWS = (Fact.CAN_DELETE, Fact.COLLECTS_NOTHING)


def answer_to(fact: Fact, quoter: Quoter) -> FactAnswer | None:
    """A policy that says both is taken at its "yes". None is silence, which promises nothing."""
    yes, no = (_evidence(f"{answer}.{fact}", fact, quoter) for answer in ("yes", "no"))
    if yes:
        return FactAnswer("yes", yes, no)
    doubt = max((claims.heads[f"yes.{fact}"] for claims in quoter.claims), default=0)
    if no and (fact in _GOOD_NEWS or doubt < quoter.calibration.fact_doubt):
        return FactAnswer("no", no)
    return None


def quotes_on_right(right: Right, quoter: Quoter) -> list[Quote]:
    return _evidence(f"right.{right}", right, quoter)


def _evidence(head: str, subject: Fact | Right, quoter: Quoter) -> list[Quote]:
    if head not in quoter.calibration.heads:  # nobody says "we do not collect nothing"
        return []
    chances = {
        index: claims.heads[head] * (1 + claims.heads[f"best.{subject}"]) / 2
        for index, claims in enumerate(quoter.claims)
        if quoter.holds(index, head)
    }
    return without_duplicates(quoter.ranked(chances, _MAX_QUOTES))
