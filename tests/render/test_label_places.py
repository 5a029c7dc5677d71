from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from companion.core.geometry import Box
from companion.render.label_places import label_places

PICTURE = Box(0, 0, 720, 1560)
CROWDED = st.builds(
    lambda x, y, side: Box(x, y, x + side, y + side),
    st.integers(560, 660),
    st.integers(0, 90),
    st.integers(20, 60),
)


@given(st.lists(CROWDED, max_size=8), st.integers(60, 200))
def test_every_label_is_on_the_picture_and_hides_no_other(boxes, width):
    places = label_places(boxes, [width] * len(boxes), PICTURE)
    assert all(place.share_inside(PICTURE) == 1 for place in places)
    assert not any(a.intersect(b).area for a, b in combinations(places, 2))


def test_two_labels_of_one_box_sit_side_by_side_on_its_outline():
    first, second = label_places([Box(40, 300, 680, 380)] * 2, [80, 90], PICTURE)
    assert (first, second) == ((40, 278, 120, 304), (122, 278, 212, 304))
