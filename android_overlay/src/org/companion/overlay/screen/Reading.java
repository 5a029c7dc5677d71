package org.companion.overlay.screen;

import android.graphics.Rect;
import java.util.List;
import org.companion.overlay.protocol.Screen;

/** A screen, with what stays on the phone: its window's id, and the places where typed values show. */
public record Reading(Screen screen, int windowId, List<Rect> typed) {
    static final int NO_WINDOW = -1;

    static Reading empty(String app, Screen.Geometry geometry, Screen.Withheld withheld) {
        Screen screen = new Screen(app, geometry, List.of(), null, List.of(), false, withheld);
        return new Reading(screen, NO_WINDOW, List.of());
    }

    public boolean isWithheld() {
        return screen.withheld() != null;
    }
}
