"""The email address at which a policy's publisher takes questions about privacy."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from urllib.parse import unquote, urlsplit

from companion.core.policy import Block
from companion.policy.parse import phrases
from companion.policy.parse.links import EMAIL

_CONTEXT_CHARACTERS = 250
_CONTEXT_BLOCKS = 6  # a postal address may stand between the invitation and the email address


def contact_address(blocks: Sequence[Block], title: str | None, address: str | None) -> str | None:
    """A request for one's data goes to this address, so a doubtful one gives None."""
    opening = " ".join(block.text[:300] for block in blocks[:4])
    host = urlsplit(address or "").hostname or ""
    publisher = _letters(f"{title or ''} {EMAIL.sub('', opening)}")
    ranks: dict[str, tuple[bool, bool, bool]] = {}
    mentions: Counter[str] = Counter()
    for email, before, heading in _emails(blocks):
        mailbox, _, domain = email.lower().partition("@")
        brand = _letters(max(domain.split(".")[-3:-1], key=len))
        # Anyone can publish at sites.google.com or docs.google.com.
        is_own_site = f".{host}".endswith(f".{domain}") and not host.startswith(("sites.", "docs."))
        is_own_brand = len(brand) > 3 and brand in publisher and brand != "gmail"
        is_invited = _is_invitation(before, heading)
        is_known_other = phrases.OTHERS_DOMAINS.search(domain) and not (
            _letters(title or "").startswith(brand)
        )
        is_named_other = not is_own_brand and _names_a_company(before, brand)
        is_welcome = is_invited or (is_own_brand and is_invited is None)
        is_own = is_own_site or (is_welcome and not is_known_other and not is_named_other)
        if is_own and not phrases.UNRELATED_MAILBOXES.search(mailbox):
            is_for_privacy = bool(phrases.PRIVACY_MAILBOXES.search(mailbox))
            rank = (is_own_site or is_own_brand, is_for_privacy, bool(is_invited))
            ranks[email] = max(rank, ranks.get(email, rank))
            mentions[email] += 1
    return max(ranks, key=lambda email: (ranks[email], mentions[email]), default=None)


def _names_a_company(before: str, brand: str) -> bool:
    """True of "For questions about Paylo, write to", where nobody says "us" or "our"."""
    is_named = len(brand) > 3 and brand in _letters(EMAIL.sub("", _last_sentence(before)))
    return is_named and not re.search(
        r"\b(?:us|our|me)\b(?! (?:\w+ )?(?:partner|provider))", before
    )


def _last_sentence(text: str) -> str:
    return re.split(r"(?<=[a-z]{2}[.!?]) (?=[A-Z])", text)[-1]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _emails(blocks: Sequence[Block]) -> Iterator[tuple[str, str, str]]:
    """Each address, with the text that leads up to it and its heading."""
    for index, block in enumerate(blocks):
        for link in block.links:
            is_mail = link.url.startswith("mailto:")
            words = unquote(link.url) if is_mail else block.text[link.start : link.end]
            if email := EMAIL.search(words):
                earlier = blocks[max(0, index - _CONTEXT_BLOCKS) : index]
                texts = [
                    b.text[-_CONTEXT_CHARACTERS:] for b in earlier if b.heading == block.heading
                ]
                own = block.text[max(0, link.start - _CONTEXT_CHARACTERS) : link.end]
                before = " ".join([*texts, own.removesuffix(email[0])])
                yield email[0], before[-_CONTEXT_CHARACTERS:], block.heading or ""


def _is_invitation(before: str, heading: str) -> bool | None:
    """True for "write to us at", False for "complain to the authority at", None for neither."""
    for text in (_last_sentence(before), before, heading):
        own = [found.end() for found in phrases.OWN_CONTACT.finditer(text)]
        other = [found.end() for found in phrases.OTHER_CONTACT.finditer(text)]
        if own or other:
            return max(own, default=-1) > max(other, default=-1)
    return None
