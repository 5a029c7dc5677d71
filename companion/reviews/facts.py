"""Which of a policy's facts a review's issue speaks of."""

from fnmatch import fnmatchcase
from functools import lru_cache

from companion.core.policy import Fact
from companion.core.review import Issue

# By title, so that a stored review has its facts whichever model read it.
TITLES = {
    Fact.SELLS: ("Data selling", "Selling of *", "Does not sell data"),
    Fact.TARGETED_ADS: ("Data used for ads", "No targeted ads"),
    Fact.OTHER_SOURCES: ("Data from other sources",),
    Fact.TRAINS_AI: ("AI and personal data", "AI use of *", "Data not used for AI"),
    Fact.AUTHORITIES: ("Data given to authorities",),
    Fact.BACKGROUND_LOCATION: ("Location tracking in the background",),
    Fact.READS_MESSAGES: ("Spying on messages", "AI use of messages"),
    Fact.CAN_DELETE: ("Account deletion", "Data deletion", "Deletion of *", "Easy * deletion"),
    Fact.KEEPS_AFTER_DELETION: ("Data kept after deletion",),
    Fact.COLLECTS_NOTHING: ("Excessive data collection", "Collects little data"),
}


def facts_of(issue: Issue) -> tuple[Fact, ...]:
    """The facts to show it beside. It may agree with the policy's answer or dispute it."""
    return _facts_by_title(issue.title)


@lru_cache(maxsize=4096)
def _facts_by_title(title: str) -> tuple[Fact, ...]:
    return tuple(
        fact for fact, titles in TITLES.items() if any(fnmatchcase(title, one) for one in titles)
    )
