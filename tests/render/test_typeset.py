from hypothesis import given
from hypothesis import strategies as st

from companion.core.overlay import TextRun
from companion.render.typeset import font, typeset

RUNS = st.lists(st.builds(TextRun, st.text("Wi ,\n", max_size=120), st.booleans()), max_size=4)


@given(RUNS)
def test_wrapping_keeps_every_letter_inside_the_width(runs):
    pieces = typeset(runs, 600, 22, "black").pieces
    assert all(x + font(22, run.bold).getlength(run.text) <= 600 for x, _, run in pieces)
    assert "".join(run.text for *_, run in pieces) == "".join("".join(r.text for r in runs).split())
