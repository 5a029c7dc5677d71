"""Web pages."""

from itertools import takewhile
from typing import Any

import lxml.html
from lxml import etree

from companion.policy.parse.html.body import policy_passages
from companion.policy.parse.html.embeds import has_embedded_policy, open_shadow_roots
from companion.policy.parse.html.flow import flow
from companion.policy.parse.html.grids import retag_tables
from companion.policy.parse.html.panels import find_panels
from companion.policy.parse.html.signs import write_signs
from companion.policy.parse.html.styles import apply_styles
from companion.policy.parse.passage import Page, tidy
from companion.policy.parse.phrases import UNSEEN_NAMES
from companion.policy.parse.refusal import Refusal, check_block_count

MAX_TAGS = 600_000
_MAX_FRAME_DEPTH = 3
_TOP_LINES = 40
_COUNT_BLOCKS = "count(//*[self::li or self::p or self::td][text()[normalize-space()]])"

_NOT_TEXT = (
    "title", "script", "style", "template", "svg", "math", "canvas", "iframe", "object", "video",
    "audio", "select", "textarea", "del", "s", "strike", "rt", "xml",
)  # fmt: skip


def html_tree(markup: str) -> Any:
    if markup.count("<") > MAX_TAGS:
        raise Refusal(f"has over {MAX_TAGS:,} HTML tags", "Save just the policy's text.")
    parser = lxml.html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # Browsers read on after a stray end tag, where libxml2 stops.
    markup = markup.replace("</html>", "").replace("</body>", "")
    root = etree.fromstring(markup.encode(errors="replace") or b" ", parser)
    if any("depth" in error.message for error in parser.error_log.filter_from_fatals()):
        raise Refusal("has HTML that is nested too deeply", "Save just the policy's text.")
    return lxml.html.Element("html") if root is None else root


def _open_written_frames(root: Any) -> None:
    """Puts in its place each frame whose document is written in its `srcdoc`."""
    for _ in range(_MAX_FRAME_DEPTH):
        for frame in root.xpath("//iframe[@srcdoc] | //frame[@srcdoc]"):
            inner = html_tree(frame.get("srcdoc"))
            frame.clear(keep_tail=True)
            frame.tag = inner.tag = "div"
            frame.append(inner)


def html_page(markup: str) -> Page:
    root = html_tree(markup)
    title = tidy(root.findtext("head/title") or "")
    has_scripts = next(root.iter("script", "iframe", "frame", "embed", "object"), None) is not None
    _open_written_frames(root)
    # Before the slow work. Menus are dropped later, so this count passes over links.
    check_block_count(int(root.xpath(_COUNT_BLOCKS)))
    open_shadow_roots(root)
    has_embed = has_embedded_policy(root)
    retag_tables(root, apply_styles(root))
    write_signs(root)
    for element in root.xpath("//span[@class] | //i[@class] | //a[@class]"):
        if UNSEEN_NAMES.search(element.get("class")):
            element.tag = "template"
    etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    all_text = tidy(" ".join(root.itertext()))
    # Some script-built sites put the whole text in <noscript>; the rest put an apology there.
    for element in root.findall(".//noscript"):
        if len(element.text_content().split()) < 100:
            element.clear(keep_tail=True)
    panels = find_panels(root)
    placed = flow(root)
    passages = policy_passages(root, placed, panels)
    first_prose = next((passage for passage in passages if passage.is_about_data), None)
    top = [one.passage.text for one in takewhile(lambda p: p.passage is not first_prose, placed)]
    return Page(
        passages,
        title or None,
        base=next(iter(root.xpath("//base/@href", smart_strings=False)), None),
        top_lines=top[-_TOP_LINES:],
        all_text=all_text,
        links=len(root.findall(".//a[@href]")),
        has_scripts=has_scripts,
        has_embedded_policy=has_embed,
        has_password_field=root.find(".//input[@type='password']") is not None,
    )
