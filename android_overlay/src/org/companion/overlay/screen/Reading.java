package org.companion.overlay.screen;

import android.graphics.Rect;
import java.util.List;
import org.companion.overlay.protocol.Screen;

/** A screen, with what stays on the phone: its window's id and frame, and the places where typed values show. */
public record Reading(Screen screen, int windowId, Rect frame, List<Rect> typed) {
    static final int NO_WINDOW = -1;

    static Reading withheld(String app, Screen.Geometry geometry, int windowId, Screen.Withheld why) {
        Screen screen = new Screen(app, geometry, List.of(), null, List.of(), false, why);
        return new Reading(screen, windowId, new Rect(), List.of());
    }

    public boolean isWithheld() {
        return screen.withheld() != null;
    }

    /** Android lists the window but gives nothing of it, not even its app, as for a permission dialog. */
    public boolean isRootless() {
        return !isWithheld() && screen.app() == null && windowId != NO_WINDOW;
    }
}
