from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFont

from companion.core.overlay import TextRun
from companion.render import typefaces
from companion.render.typefaces import drawable, font, font_for
from companion.render.typeset import typeset

RUNS = st.lists(st.builds(TextRun, st.text("Wi ,\n", max_size=120), st.booleans()), max_size=4)


@given(RUNS)
def test_wrapping_keeps_every_letter_inside_the_width(runs):
    pieces = typeset(runs, 600, 22, "black").pieces
    assert all(x + font(22, run.bold).getlength(run.text) <= 600 for x, _, run in pieces)
    assert "".join(run.text for *_, run in pieces) == "".join("".join(r.text for r in runs).split())


@pytest.fixture
def system_fonts(monkeypatch):
    def install(*names):
        monkeypatch.setattr(typefaces, "_SYSTEM_FONTS", names)
        typefaces._file_with.cache_clear()

    yield install
    typefaces._file_with.cache_clear()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Settings → Privacy ➡\ufe0f Ads", "Settings -> Privacy -> Ads"),
        ("We (北京 公司) collect", "We ([5 characters not shown]) collect"),
        ("Cafe\u0301, Straße, При\u00adвет\uff0c\u2460", "Café, Straße, Привет,1"),
    ],
)
def test_what_no_font_has_is_spelt_plainly_or_counted(system_fonts, text, shown):
    system_fonts("not-installed.ttf")
    assert drawable(text) == shown


def test_a_font_of_the_computer_draws_what_ours_lacks(system_fonts, monkeypatch):
    # Roboto stands in for the computer's font, and Pillow's smaller default font for ours.
    system_fonts(roboto := str(font(22).path))
    ours, sized, small = "ours", typefaces._sized, cache(ImageFont.load_default)
    monkeypatch.setitem(typefaces._ROBOTO, False, ours)
    monkeypatch.setattr(
        typefaces, "_sized", lambda f, size: small(size) if f == ours else sized(f, size)
    )
    pieces = typeset([TextRun("aЖb")], 600, 22, "black").pieces
    assert [run.text for *_, run in pieces] == ["a", "Ж", "b"]
    assert font_for("Ж", 22).path == roboto
