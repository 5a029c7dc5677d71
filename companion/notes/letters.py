"""A short letter that asks an app's publisher to honour one of the user's rights."""

import msgspec

from companion.core.policy import Fact, PolicyReading, Quote, Right
from companion.core.text import day_name

_SUBJECTS = {
    Right.ACCESS: "Request for a copy of my personal data",
    Right.DELETE: "Request to delete my personal data",
    Right.OPT_OUT: "Request to opt out of uses of my personal data",
}
_DEMANDS = {
    Right.ACCESS: (
        "Please send me a copy of the personal data that you hold about me. Please also tell me "
        "where you got it, what you use it for, who has received it and how long you will keep it."
    ),
    Right.DELETE: (
        "Please delete my account and the personal data that you hold about me, and ask those who "
        "received it from you to do the same. If you keep any of it, please tell me what, why and "
        "for how long."
    ),
    Right.OPT_OUT: (
        "Please do not sell my personal data, share it for advertising, or use it for targeted "
        "advertising, for marketing or to train AI models."
    ),
}
_OPT_OUT_FACTS = (Fact.SELLS, Fact.TARGETED_ADS, Fact.TRAINS_AI)
_MAY_HOLD_FOR_THE_USER = (None, "a region")


class Letter(msgspec.Struct, frozen=True):
    package: str
    request: Right
    to: str | None  # None where the policy gives no address that is clearly its publisher's
    subject: str
    body: str
    quote: Quote | None  # the policy's words that it cites
    links: list[str]  # where those words lead, which may be quicker than a letter


def letter_for(package: str, request: Right, reading: PolicyReading) -> Letter:
    """`request` is to access, delete or opt out."""
    quote = _citation(request, reading)
    paragraphs = ["Hello,", f"I use your Android app {package}. {_DEMANDS[request]}"]
    if quote:
        dated = f" of {day_name(reading.updated)}" if reading.updated else ""
        section = f", under “{quote.heading}”" if quote.heading else ""
        words = f"{quote.lead} … {quote.text}" if quote.lead else quote.text
        paragraphs += [f"Your privacy policy{dated} says{section}:", f"“{words}”"]
    paragraphs += [
        "Please confirm in writing when this is done, or tell me what you need to identify me.",
        "[Your name]\n[The email address or phone number of your account]",
    ]
    links = [link.url for link in quote.links if link.url.startswith("http")] if quote else []
    body = "\n\n".join(paragraphs)
    subject = _SUBJECTS[request]
    return Letter(package, request, reading.contact, subject, body, quote, [*dict.fromkeys(links)])


def _citation(request: Right, reading: PolicyReading) -> Quote | None:
    """The best sentence on the right. One for children, staff or another product is not cited."""
    quotes = reading.rights.get(request, [])
    deletion = reading.facts.get(Fact.CAN_DELETE)
    if request is Right.DELETE and deletion:
        quotes = [*deletion.quotes, *quotes] if deletion.answer == "yes" else []
    usable = (quote for quote in quotes if quote.limited_to in _MAY_HOLD_FOR_THE_USER)
    # Opting out of a sale or of targeting is more to the point than leaving a mailing list.
    on_uses = {
        quote.text
        for fact, found in reading.facts.items()
        if request is Right.OPT_OUT and fact in _OPT_OUT_FACTS and found.answer == "yes"
        for quote in found.quotes
    }
    return min(usable, key=lambda q: (bool(q.limited_to), q.text not in on_uses), default=None)
