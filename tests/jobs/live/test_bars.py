from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box
from companion.jobs.live.bars import BarControls

SCREEN = Box(0, 0, 720, 1560)
TAB = Context(DataType.PROFILE, "text", Box(580, 1430, 700, 1520), "Me")
TAB_ICON = Context(DataType.PROFILE, "icon", Box(616, 1432, 664, 1480))
ROW = Context(DataType.PHOTOS, "text", Box(40, 700, 680, 780), "Gallery")
FIELD = Context(DataType.MESSAGES, "text", Box(40, 1400, 560, 1480), asks=True, field=True)


def test_a_tab_is_familiar_from_the_apps_next_screen_on():
    bars = BarControls()
    for _ in ("tree", "picture"):
        assert bars.familiar("a.shop", [TAB, ROW, FIELD], SCREEN) == []
    bars.leave_screen()
    assert bars.familiar("a.bank", [TAB], SCREEN) == []
    bars.leave_screen()
    assert bars.familiar("a.shop", [TAB_ICON, ROW, FIELD], SCREEN) == [TAB_ICON]
