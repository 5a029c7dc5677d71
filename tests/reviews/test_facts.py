import pytest

from companion.core.policy import Fact
from companion.core.review import Issue
from companion.reviews.facts import facts_of


@pytest.mark.parametrize(
    ("title", "facts"),
    [
        ("Selling of location", (Fact.SELLS,)),
        ("Does not sell data", (Fact.SELLS,)),
        ("AI use of messages", (Fact.TRAINS_AI, Fact.READS_MESSAGES)),
        ("Easy account deletion", (Fact.CAN_DELETE,)),
        ("Tracking of location", ()),
    ],
)
def test_an_issue_names_its_facts(title, facts):
    assert facts_of(Issue(title, "any theme")) == facts
