"""The tabs and buttons that an app has on every screen, which need showing only once."""

from collections.abc import Sequence

from cachetools import LRUCache

from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.geometry import Box

_BAR_SHARE = 0.16  # of the screen's height, at its top and bottom
_REMEMBERED_APPS, _REMEMBERED_CONTROLS = 64, 32

_Control = tuple[DataType, Box]


class BarControls:
    """Held in memory only, so each run shows them once."""

    def __init__(self) -> None:
        self._shown: LRUCache[str, list[_Control]] = LRUCache(_REMEMBERED_APPS)
        self._showing: tuple[str, list[_Control]] | None = None

    def leave_screen(self) -> None:
        if self._showing:
            app, controls = self._showing
            self._shown[app] = [*controls, *self._shown.get(app, [])][:_REMEMBERED_CONTROLS]
        self._showing = None

    def familiar(self, app: str, contexts: Sequence[Context], screen: Box) -> list[Context]:
        """Those that were in the same place on an earlier screen of the app."""
        bar = _BAR_SHARE * screen.height
        controls = [
            context
            for context in contexts
            if not context.asks and not bar < context.box.center[1] < screen.height - bar
        ]
        earlier = self._shown.get(app, [])
        known = [c for c in controls if any(_is_same(c, control) for control in earlier)]
        self._showing = app, [(c.type, c.box) for c in controls if c not in known]
        return known


def _is_same(context: Context, control: _Control) -> bool:
    """The tree and the picture give one tab different boxes, with or without its caption."""
    kind, box = control
    inside = max(context.box.share_inside(box), box.share_inside(context.box))
    return context.type is kind and inside > 0.5
