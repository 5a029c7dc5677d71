"""Readings built by hand, for tests of what is made from them. No model is loaded."""

from datetime import UTC, datetime

from companion.core.datatypes import DataType
from companion.core.policy import (
    Action,
    Block,
    Fact,
    FactAnswer,
    Policy,
    PolicyReading,
    Quote,
    Recipient,
    Right,
    Source,
    Stance,
)
from companion.jobs.policies.reader_id import reader_id
from companion.store.database import transaction
from companion.store.policies import Edition, Origin, PolicyStore, StoredText, digest_of

NO_AI = "We will not train our models on your inputs."
AI = "We may train our models on your inputs."
SELLS = "We sell personal data to brokers."
NO_SALE = "Nobody can ever buy your data from us."
NO_SALE_HERE = "In Nevada, nothing is sold."
PLACE = "We collect your location."
PLACE_SHARED = "Advertisers get your location."
PLACE_SOLD = "Brokers pay us for your location."
PLACE_WITHHELD = "Your location is never shared."
NO_PLACE = "We do not want to know where you are."
PLACE_LOCAL = "Your location stays on your phone."
DELETE = "You can delete your account at any time."

_FACTS = {
    NO_AI: (Fact.TRAINS_AI, "no", None),
    AI: (Fact.TRAINS_AI, "yes", None),
    SELLS: (Fact.SELLS, "yes", None),
    NO_SALE: (Fact.SELLS, "no", None),
    NO_SALE_HERE: (Fact.SELLS, "no", "a region"),
    DELETE: (Fact.CAN_DELETE, "yes", None),
}
_LOCATION = {
    PLACE: {"actions": (Action.COLLECTED,)},
    PLACE_SHARED: {"actions": (Action.SHARED,), "recipients": (Recipient.ADVERTISERS,)},
    PLACE_SOLD: {"actions": (Action.SOLD,)},
    PLACE_WITHHELD: {"actions": (Action.NOT_SHARED,)},
    NO_PLACE: {"stance": Stance.DENIAL},
    PLACE_LOCAL: {"on_device": True},
}


def read_blocks(blocks, source="policy.html", **details):
    """It understands the sentences above, and no others."""
    facts, types, rights = {}, {}, {}
    for index, block in enumerate(blocks):
        for text, (fact, answer, limit) in _FACTS.items():
            if text in block.text:
                facts[fact] = FactAnswer(answer, [Quote(text, block=index, limited_to=limit)])
        for text, claim in _LOCATION.items():
            if text in block.text:
                types.setdefault(DataType.LOCATION, []).append(Quote(text, block=index, **claim))
        if DELETE in block.text:
            rights[Right.DELETE] = [Quote(DELETE, block=index)]
    return PolicyReading(source, types, rights, facts=facts, has_claims=True, **details)


def read_document(document, source):
    """Stands for `companion.policy.views.reading.read`."""
    return read_blocks(document.blocks, source, updated=document.updated, contact=document.contact)


def version(*parts):
    """Each part is a paragraph's text, or a block."""
    blocks = [Block("paragraph", part) if isinstance(part, str) else part for part in parts]
    return StoredText(Policy(read_blocks(blocks), datetime.now(UTC), digest_of(blocks)), blocks)


def reading(*parts):
    return version(*parts).policy.reading


def store(db, package, *parts):
    policy, blocks = version(*parts)
    edition = Edition(Source("policy.html", b""), blocks, policy.reading, reader_id())
    with transaction(db):
        PolicyStore(db).set_origin(package, Origin("file", None, datetime.now(UTC)))
        PolicyStore(db).add(package, edition)
