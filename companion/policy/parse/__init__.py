"""From a policy's bytes to its headings, paragraphs, list items and table cells."""

from companion.core.policy import Document, Source
from companion.policy.parse.contact import contact_address
from companion.policy.parse.formats import check_length, read_page
from companion.policy.parse.language import english_part
from companion.policy.parse.links import absolute
from companion.policy.parse.outline import outline
from companion.policy.parse.refusal import Refusal, check_block_count, check_is_policy
from companion.policy.parse.terms import without_terms
from companion.policy.parse.updated import updated_on

__all__ = ["Document", "Source", "parse_source"]


def parse_source(source: Source) -> Document:
    """The policy's English text. Anything that is no readable policy raises a Refusal."""
    if source.document:
        return source.document
    try:
        page = read_page(source)
        check_length(sum(len(passage.text) for passage in page.passages))
        check_block_count(len(page.passages))
        english = without_terms(english_part(page.passages), page.title)
        check_is_policy(page, english)
        address = absolute(source.location or source.name, None)
        is_whole = "…" not in (source.location or source.name)  # a private link is shortened
        base = address if is_whole else None
        blocks = outline(english, absolute(page.base or "", base) or base)
        check_block_count(len(blocks))  # one line may hold a whole list
    except Refusal as refusal:
        raise type(refusal)(refusal.cause, refusal.next_step, source.name) from None
    kept = {passage.text for passage in english}
    left_out = {passage.text for passage in page.passages} - kept  # terms have a date of their own
    top_lines = [line for line in page.top_lines if line not in left_out]
    first_heading = next((block.text for block in blocks[:3] if block.kind == "heading"), None)
    title = page.title or first_heading
    return Document(
        title[:200] if title else None,
        blocks,
        updated_on([passage.text for passage in english]) or updated_on(top_lines),
        contact_address(blocks, title, address),
    )
