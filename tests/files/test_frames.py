import pytest
from PIL import Image

from companion.core.geometry import Box
from companion.core.screen import Node
from companion.files.frames import frame_info, list_frames, load_saved, load_screen
from companion.files.tree_xml import write_tree


def saved(folder, size, tree):
    Image.new("RGB", size).save(folder / "x.png")
    (folder / "x.xml").write_bytes(tree)
    return load_screen(folder / "x.png")


def window(*box):
    return write_tree([Node(Box(*box), package="a.b"), Node(Box(200, 400, 600, 500), 0)])


def test_a_tree_at_another_scale_is_fitted_to_its_picture(tmp_path):
    screen = saved(tmp_path, (540, 1200), window(0, 0, 1080, 2400))
    assert (screen.app, screen.nodes[1].box) == ("a.b", (100, 200, 300, 250))


@pytest.mark.parametrize(
    ("size", "box"),
    [
        ((1080, 2400), (90, 300, 990, 1500)),  # a dialog
        ((1080, 2400), (150, 300, 700, 900)),  # a menu, off centre
        ((1080, 2400), (560, 100, 1070, 900)),
        ((2400, 1080), (0, 0, 2270, 1080)),  # beside the navigation bar
    ],
)
def test_a_smaller_window_is_not_mistaken_for_another_scale(tmp_path, size, box):
    assert saved(tmp_path, size, window(*box)).nodes[1].box == (200, 400, 600, 500)


@pytest.mark.parametrize(
    ("tree", "cause"),
    [
        (b"", "is empty"),
        (b"Killed", "not uiautomator's XML"),
        (b"<hierarchy><node", "broken XML"),
        (b"<hierarchy/>", "no views"),
        (window(0, 0, 1080, 2400), "taller screen"),
    ],
)
def test_a_broken_or_foreign_tree_leaves_the_pixels_and_is_reported(tmp_path, tree, cause):
    screen = saved(tmp_path, (1200, 540), tree)
    assert screen.nodes == ()
    assert screen.image.shape == (540, 1200, 3)
    assert cause in load_saved(tmp_path / "x.png").tree_error
    assert load_saved(tmp_path / "x.png", tree=False).tree_error is None


def test_frames_are_in_number_order_with_their_owners(tmp_path):
    for name in ("10.png", "2.JPG", "._2.png", "notes.txt"):
        (tmp_path / name).touch()
    (tmp_path / "tasks.json").write_text('{"2": "a.b"}')
    frames = list_frames(tmp_path)
    assert [(f.name, frame_info(f).owner) for f in frames] == [("2.JPG", "a.b"), ("10.png", None)]
