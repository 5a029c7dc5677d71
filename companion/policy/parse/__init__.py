"""From a policy's bytes to its headings, paragraphs, list items and table cells."""

from companion.core.policy import Document, Source
from companion.policy.parse.contact import contact_address
from companion.policy.parse.formats import check_length, read_page
from companion.policy.parse.language import split_english
from companion.policy.parse.links import absolute
from companion.policy.parse.outline import outline
from companion.policy.parse.refusal import Refusal, check_is_policy
from companion.policy.parse.updated import updated_on

__all__ = ["Document", "Source", "parse_source"]


def parse_source(source: Source) -> Document:
    """The policy's English text. Anything that is no readable policy raises a Refusal."""
    try:
        page = read_page(source)
        check_length(sum(len(passage.text) for passage in page.passages))
        english, foreign = split_english(page.passages)
        check_is_policy(page, english, foreign)
    except Refusal as refusal:
        raise type(refusal)(refusal.cause, refusal.next_step, source.name) from None
    address = absolute(source.name, None)
    blocks = outline(english, absolute(page.base or "", address) or address)
    first_heading = next((block.text for block in blocks[:3] if block.kind == "heading"), None)
    title = page.title or first_heading
    return Document(
        title[:200] if title else None,
        blocks,
        updated_on(passage.text for passage in english),
        contact_address(blocks, title, address),
    )
