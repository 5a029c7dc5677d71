"""Which texts of a screen stand beside, under and over each other."""

from collections.abc import Iterator, Sequence

from companion.blanking.vocabulary import words
from companion.core.geometry import Box
from companion.core.screen import Line

# Distances in dp.
ALIGNED = 8
UNDER_LABEL = 40
UNDER_HEADING = 110  # a code may be set well apart from the sentence that announces it
SAME_PARAGRAPH = 4
NEXT_LINE = 9
NEXT_ADDRESS_LINE = 22
NEXT_ROW = 48


class TextLayout:
    """Texts are referred to by their index, and distances are in dp. `order` lists the texts that
    are in no input field, from the top down."""

    def __init__(self, texts: Sequence[Line], fields: Sequence[Box], dp: float) -> None:
        self._boxes, self._texts = [line.box for line in texts], [line.text for line in texts]
        self._fields, self._dp = fields, dp
        self.order = [
            index
            for index in sorted(range(len(texts)), key=lambda index: self._boxes[index][1::-1])
            if not any(self._boxes[index].share_inside(field) > 0.5 for field in fields)
        ]

    def px(self, dp: float) -> int:
        return round(dp * self._dp)

    def gap(self, upper: int, lower: int) -> float:
        return (self._boxes[lower].top - self._boxes[upper].bottom) / self._dp

    def row(self, index: int) -> list[int]:
        box = self._boxes[index]
        level = [
            other for other in self.order if other == index or _is_level(box, self._boxes[other])
        ]
        return sorted(level, key=lambda other: self._boxes[other].left)

    def right_of(self, index: int) -> list[int]:
        box = self._boxes[index]
        return [
            other
            for other in self.row(index)
            if self._boxes[other].left > box.left
            and not self._is_field_between(box, self._boxes[other])
        ]

    def after(self, index: int) -> Iterator[int]:
        bottom = self._boxes[index].bottom
        return (other for other in self.order if self._boxes[other].center[1] > bottom)

    def under(self, index: int, within: float) -> int | None:
        """The next text in the same column, or else a lone one that is set to another side."""
        box = self._boxes[index]
        near = [
            other
            for other in self.after(index)
            if self.gap(index, other) <= within
            and words(self._texts[other])
            and not self._is_field_between(box, self._boxes[other])
        ]
        in_column = [other for other in near if _shares_columns(box, self._boxes[other])]
        if in_column:
            level = [i for i in in_column if i in self.row(in_column[0])]
            worded = [i for i in level if not self.is_icon(i)]
            return min(worded or level, key=lambda other: self._boxes[other].left)
        return near[0] if near and self.row(index) == [index] else None

    def column(self, header: int, within: float) -> Iterator[int]:
        """The cells under a table's header, for as long as the rows keep to its columns."""
        headers, last = self.row(header), header
        for index in self.after(header) if headers[1:] else ():
            if self.gap(last, index) > within:
                return
            if not self.is_aligned(header, index):
                continue
            cells = self.row(index)
            if sum(any(self.is_aligned(each, cell) for each in headers) for cell in cells) >= 2:
                yield index
            elif last == header or self.gap(last, index) > ALIGNED:  # not a cell's second line
                return
            last = index

    def over(self, index: int, within: float) -> int | None:
        box = self._boxes[index]
        near = [
            other
            for other in self.order
            if self._boxes[other].center[1] < box.top
            and self.gap(other, index) <= within
            and self.is_aligned(other, index)
        ]
        return near[-1] if near else None

    def is_aligned(self, first: int, second: int) -> bool:
        one, other = self._boxes[first], self._boxes[second]
        offsets = (one.left - other.left, one.right - other.right, one.center[0] - other.center[0])
        hangs = ":" in self._texts[first] and one.left < other.left < one.right
        return hangs or any(abs(offset) <= self.px(ALIGNED) for offset in offsets)

    def is_close_beside(self, left: int, right: int) -> bool:
        return self._boxes[right].left - self._boxes[left].right <= self.px(16)

    def _is_field_between(self, first: Box, second: Box) -> bool:
        return any(field.share_inside(first.union(second)) > 0.1 for field in self._fields)

    def is_icon(self, index: int) -> bool:
        """OCR reads many an icon as one letter."""
        return len(self._texts[index]) == 1


def _is_level(one: Box, other: Box) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    apart = (
        min(one.right, other.right) - max(one.left, other.left) < min(one.width, other.width) / 2
    )
    return apart and shared > min(one.height, other.height) / 2


def _shares_columns(one: Box, other: Box) -> bool:
    return min(one.right, other.right) > max(one.left, other.left)
