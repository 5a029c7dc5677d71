"""The email address at which a policy's publisher takes questions about privacy."""

import re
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
    names = _letters(f"{title or ''} {EMAIL.sub('', opening)}")
    scores: dict[str, tuple[bool, bool, bool, int]] = {}
    for email, before, heading in _emails(blocks):
        mailbox, _, domain = email.lower().partition("@")
        brand = _letters(max(domain.split(".")[-3:-1], key=len))
        is_platform = bool(phrases.PLATFORM_DOMAINS.search(domain))
        is_regulator = bool(phrases.REGULATOR_DOMAINS.search(domain))
        is_own_site = f".{host}".endswith(f".{domain}") and not host.startswith(("sites.", "docs."))
        if is_platform or is_regulator:
            is_own = is_own_site or (brand in _letters(title or "") and "google" not in brand)
            if not is_own:
                continue
        is_own_domain = is_own_site or (len(brand) > 3 and brand in names and brand != "gmail")
        is_invited = _is_invitation(before, heading)
        if is_own_site or is_invited or (is_own_domain and is_invited is None):
            is_for_privacy = bool(phrases.PRIVACY_MAILBOXES.search(mailbox))
            mentions = scores[email][-1] + 1 if email in scores else 1
            score = (is_own_domain, is_for_privacy, bool(is_invited), mentions)
            scores[email] = (*max(score, scores.get(email, score))[:3], mentions)
    return max(scores, key=scores.__getitem__, default=None)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _emails(blocks: Sequence[Block]) -> Iterator[tuple[str, str, str]]:
    """Each address, with the text that leads up to it and its heading."""
    for index, block in enumerate(blocks):
        for link in block.links:
            if link.url.startswith("mailto:") and (email := EMAIL.search(unquote(link.url))):
                earlier = blocks[max(0, index - _CONTEXT_BLOCKS) : index]
                texts = [
                    b.text[-_CONTEXT_CHARACTERS:] for b in earlier if b.heading == block.heading
                ]
                own = block.text[max(0, link.start - _CONTEXT_CHARACTERS) : link.end]
                before = " ".join([*texts, own.removesuffix(email[0])])
                yield email[0], before[-_CONTEXT_CHARACTERS:], block.heading or ""


def _is_invitation(before: str, heading: str) -> bool | None:
    """True for "write to us at", False for "complain to the authority at", None for neither."""
    sentence = re.split(r"(?<=[a-z]{2}[.!?]) (?=[A-Z])", before)[-1]
    for text in (sentence, before, heading):
        own = [found.end() for found in phrases.OWN_CONTACT.finditer(text)]
        other = [found.end() for found in phrases.OTHER_CONTACT.finditer(text)]
        if own or other:
            return max(own, default=-1) > max(other, default=-1)
    return None
