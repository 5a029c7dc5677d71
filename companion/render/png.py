"""A screen with coloured boxes beside its cards, after SeePrivacy's Figure 1c."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from companion.core.context import ScreenState
from companion.core.geometry import Box
from companion.core.overlay import Answer, Card, CardLine, CardQuote, Mark, Overlay, TextRun
from companion.core.screen import Screen
from companion.render.answer_row import AnswerRow, answer_row
from companion.render.label_places import label_places
from companion.render.typefaces import font
from companion.render.typeset import Paragraph, typeset

_PAGE, _SURFACE, _LINE, _NOTICE = "#F4F5F7", "#FFFFFF", "#DDE1E6", "#FFF6DD"
_TEXT, _MUTED = "#1B1F24", "#59626E"
_SHORT_SIDE, _LONG_SIDE, _MAX_COLUMNS = 720, 16_000, 3
_COLUMN, _MARGIN, _GAP, _PADDING, _INDENT = 700, 40, 20, 24, 20
_BODY, _SMALL = 22, 18


def draw(screen: Screen, overlay: Overlay) -> Image.Image:
    shot = _marked(screen, [mark for mark in overlay.marks if not mark.folded])
    columns = _columns(list(_panels(overlay)), shot.height)
    tallest = max([shot.height, *(_height(column) for column in columns)])
    width = shot.width + 2 * _MARGIN + len(columns) * (_COLUMN + _GAP) + _GAP
    page = Image.new("RGB", (width, tallest + 2 * _MARGIN), _PAGE)
    page.paste(shot, (_MARGIN, _MARGIN))
    frame = (_MARGIN - 2, _MARGIN - 2, _MARGIN + shot.width + 1, _MARGIN + shot.height + 1)
    ImageDraw.Draw(page).rectangle(frame, outline=_MUTED, width=2)
    for index, column in enumerate(columns):
        left, top = shot.width + 2 * _MARGIN + index * (_COLUMN + _GAP), _MARGIN
        for panel in column:
            page.paste(panel, (left, top))
            top += panel.height + _GAP
    return page


def _height(column: Sequence[Image.Image]) -> int:
    return sum(panel.height + _GAP for panel in column) - _GAP


def _columns(panels: list[Image.Image], height: int) -> list[list[Image.Image]]:
    """In reading order, over as few columns as keep the cards about as tall as the screen."""
    count = min(_MAX_COLUMNS, math.ceil(_height(panels) / max(height * 1.1, 1200)))
    limit = _height(panels) // max(count, 1)
    while True:
        columns: list[list[Image.Image]] = []
        for panel in panels:
            if columns and _height([*columns[-1], panel]) <= limit:
                columns[-1].append(panel)
            else:
                columns.append([panel])
        if len(columns) <= count:
            return columns
        limit += _GAP


def _marked(screen: Screen, marks: Sequence[Mark]) -> Image.Image:
    sides = screen.width, screen.height
    scale = min(_SHORT_SIDE / min(sides), _LONG_SIDE / max(sides))
    size = max(1, round(screen.width * scale)), max(1, round(screen.height * scale))
    if screen.image is None:
        shot = Image.new("RGB", size, _LINE)
    else:
        shot = Image.fromarray(screen.image).resize(size, Image.Resampling.LANCZOS)
    pen = ImageDraw.Draw(shot)
    whole = Box(0, 0, size[0] - 1, size[1] - 1)
    placed = [(mark, mark.box.scaled(scale).grown(4).intersect(whole)) for mark in marks]
    _draw_marks(pen, [(mark, box) for mark, box in placed if box.area], whole)
    return shot


def _draw_marks(pen: ImageDraw.ImageDraw, marks: list[tuple[Mark, Box]], whole: Box) -> None:
    """Two types of one text share an outline, in the first one's colour."""
    for mark, box in reversed(marks):
        pen.rounded_rectangle(box.grown(1), 11, outline="white", width=6)
        pen.rounded_rectangle(box, 10, outline=mark.color, width=4)
    face = font(_SMALL, True)
    widths = [round(face.getlength(mark.label)) + 16 for mark, _ in marks]
    places = label_places([box for _, box in marks], widths, whole)
    labels = [(*marked, place) for marked, place in zip(marks, places, strict=True) if place]
    for mark, box, place in labels:
        if not place.grown(1).intersect(box).area:  # a line ties a crowded-out label to its mark
            x, y = place.center
            nearest = min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)
            pen.line([(x, y), nearest], mark.color, 3)
    for mark, _, place in labels:
        pen.rounded_rectangle(place, 6, mark.color)
        pen.text(place.center, mark.label, mark.ink, face, "mm")


def _panels(overlay: Overlay) -> Iterator[Image.Image]:
    for notice in overlay.notices:
        yield _panel([[_text(notice)]], fill=_NOTICE)
    for card in overlay.cards:
        yield _card(card)
    for hidden in overlay.hidden:
        yield _panel([[_text(f"{hidden.title} is hidden in this app.")]], fill=_NOTICE)
    if overlay.state is ScreenState.READ and not (overlay.cards or overlay.hidden):
        yield _panel([[_text("We saw no request for personal data on this screen.")]])
    if overlay.glance:
        rows = [_answers([answer]) for answer in overlay.glance]
        yield _panel([[_text("The app at a glance", bold=True)], rows])
    if overlay.source:
        yield _panel([[_text(overlay.source, _SMALL, _MUTED)]], fill=_PAGE)


def _text(text: str, size: int = _BODY, color: str = _TEXT, bold: bool = False) -> Paragraph:
    return _runs([TextRun(text, bold)], size, color)


def _runs(runs: Sequence[TextRun], size: int = _BODY, color: str = _TEXT) -> Paragraph:
    return typeset(runs, _COLUMN - 2 * _PADDING - _INDENT, size, color)


def _answers(answers: Sequence[Answer]) -> AnswerRow:
    return answer_row(answers, _COLUMN - 2 * _PADDING, _BODY)


def _quote(quote: CardQuote) -> list[Paragraph]:
    section = [f"Section: {quote.section}"] if quote.section else []
    plain = [TextRun("In short (our words): ", True), TextRun(quote.plain)] if quote.plain else []
    words = [TextRun("“"), *quote.runs, TextRun("”")]
    return [
        _text((quote.label or "").upper(), _SMALL - 2, _MUTED, bold=True),
        _text(quote.lead or "", _SMALL, _MUTED),
        _runs(plain),
        _runs(words, _SMALL, _MUTED) if plain else _runs(words),
        _text(" · ".join([*quote.badges, *section]), _SMALL - 2, _MUTED),
    ]


def _line(line: CardLine) -> list[Paragraph]:
    return [_runs([TextRun(f"{line.label}: ", True), TextRun(line.text)], _SMALL)]


def _card(card: Card) -> Image.Image:
    """A picture cannot open more quotes, so it draws the further ones that back an answer."""
    header = 52
    quotes = [*card.quotes, *(quote for quote in card.more_quotes if quote.backs_answer)]
    groups: list[Sequence[Paragraph | AnswerRow]] = [
        [_answers(card.answers), _text(card.summary, _BODY, _MUTED)],
        *map(_quote, quotes),
        *map(_line, card.facts),
    ]
    panel = _panel(groups, top=header - 8, ruled=range(1, 1 + len(quotes)), color=card.color)
    pen = ImageDraw.Draw(panel)
    pen.rounded_rectangle(
        (0, 0, _COLUMN - 1, header), 14, card.color, corners=(True,) * 2 + (False,) * 2
    )
    pen.text((_PADDING, header / 2), card.title, card.ink, font(26, True), "lm")
    return panel


def _panel(
    groups: Sequence[Sequence[Paragraph | AnswerRow]],
    *,
    fill: str = _SURFACE,
    top: int = 0,
    ruled: Sequence[int] = (),
    color: str = _LINE,
) -> Image.Image:
    """Groups of paragraphs in a rounded box. Those in `ruled` get a quotation's bar."""
    heights = [sum(paragraph.height for paragraph in group) for group in groups]
    height = top + 2 * _PADDING + sum(heights) + 16 * (len(groups) - 1)
    panel = Image.new("RGB", (_COLUMN, height), _PAGE)
    pen = ImageDraw.Draw(panel)
    if fill != _PAGE:
        pen.rounded_rectangle((0, 0, _COLUMN - 1, height - 1), 14, fill, color, 2)
    y = top + _PADDING
    for index, group in enumerate(groups):
        if index in ruled:
            pen.rectangle((_PADDING, y + 4, _PADDING + 3, y + heights[index] - 2), color)
        for paragraph in group:
            paragraph.draw(pen, _PADDING + _INDENT * (index in ruled), y)
            y += paragraph.height
        y += 16
    return panel
