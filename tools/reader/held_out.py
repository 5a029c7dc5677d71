"""What the labels say of whole policies, and how a calibration's decisions compare."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.core.policy import Fact, Stance
from companion.policy.claims.calibration import Calibration
from companion.policy.claims.model import ANY_DATA, Claims
from companion.policy.views import ranking
from companion.policy.views.facts import evidence_for, verdict
from companion.policy.views.quotes import Quoter
from companion.policy.views.types import decide
from tools.reader.notation import TYPES, Labels

KINDS = [kind for kind in TYPES if kind != ANY_DATA]


class Read(NamedTuple):
    """A held-out policy: the model's claims, in step with the labels."""

    claims: list[Claims]
    labels: list[Labels]
    is_real: bool


class Match(NamedTuple):
    right: int
    wrong: int
    wanted: int

    @property
    def precision(self) -> float:
        return self.right / max(self.right + self.wrong, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.wanted, 1)

    def f(self, beta: float = 1.0) -> float:
        """A `beta` under 1 cares more for precision."""
        below = beta**2 * self.precision + self.recall
        return (1 + beta**2) * self.precision * self.recall / below if below else 0.0

    def __str__(self) -> str:
        return f"precision {self.precision:.3f}, recall {self.recall:.3f} of {self.wanted}"


def match(found: set[object], wanted: set[object]) -> Match:
    return Match(len(found & wanted), len(found - wanted), len(wanted))


def true_status(labels: Sequence[Labels], kind: str) -> str | None:
    own = (each for each in labels if not each.tags & {"~children", "~role"})
    actions = {action for each in own for action in each.actions.get(kind, ())}
    if actions & {"collected", "shared", "sold", "on_device"} or (
        actions and "denied" not in actions
    ):
        return "disclosed"
    return "denied" if actions else None


def stances(policy: Read, calibration: Calibration) -> Iterator[tuple[str, dict[int, Stance]]]:
    quoter = Quoter([], policy.claims, calibration)
    has_blanket = verdict(Fact.COLLECTS_NOTHING, quoter) == "yes"
    return ((kind, decide(kind, quoter, has_blanket=has_blanket)) for kind in KINDS)


def statuses(policies: Sequence[Read], calibration: Calibration) -> dict[str, Match]:
    found, wanted = ({s: set() for s in ("disclosed", "denied", "on_device")} for _ in range(2))
    for number, policy in enumerate(policies):
        for kind, quoted in stances(policy, calibration):
            practices = [index for index, stance in quoted.items() if stance is Stance.PRACTICE]
            if quoted:
                found["disclosed" if practices else "denied"].add((number, kind))
            if status := true_status(policy.labels, kind):
                wanted[status].add((number, kind))
            chances = (policy.claims[index].chance(kind, "on_device") for index in practices)
            if max(chances, default=0) >= calibration.on_device:
                found["on_device"].add((number, kind))
            if any("on_device" in each.actions.get(kind, ()) for each in policy.labels):
                wanted["on_device"].add((number, kind))
    return {status: match(found[status], wanted[status]) for status in found}


def facts(policies: Sequence[Read], calibration: Calibration) -> dict[str, Match]:
    found, wanted, shown = set(), set(), []
    for number, policy in enumerate(policies):
        quoter = Quoter([], policy.claims, calibration)
        tags = {tag for each in policy.labels for tag in each.tags}
        for fact in Fact:
            truth = next((a for a in ("yes", "no") if f"{fact}={a[0]}" in tags), None)
            answer = verdict(fact, quoter)
            wanted |= {(number, fact, truth)} if truth else set()
            found |= {(number, fact, answer)} if answer else set()
            if answer and answer == truth:
                chances = evidence_for(f"{answer}.{fact}", quoter)
                first = max(chances, key=chances.__getitem__)
                shown.append(f"{fact}={answer[0]}" in policy.labels[first].tags)
    by_answer = {
        answer: match(*({each for each in side if each[2] == answer} for side in (found, wanted)))
        for answer in ("yes", "no")
    }
    evidence = Match(sum(shown), shown.count(False), len(shown))
    return by_answer | {"all": match(found, wanted), "evidence": evidence}


def cards(
    policies: Sequence[Read], calibration: Calibration
) -> Iterator[tuple[list[dict[str, float]], list[int]]]:
    """For each card that the labels want: its rival sentences' features, and their grades."""
    for policy in policies:
        for kind, quoted in stances(policy, calibration):
            if true_status(policy.labels, kind) and any(
                each.grades.get(kind, 0) >= 2 for each in policy.labels
            ):
                grades = [policy.labels[index].grades.get(kind, 0) for index in quoted]
                yield ranking.features(policy.claims, kind, list(quoted)), grades
