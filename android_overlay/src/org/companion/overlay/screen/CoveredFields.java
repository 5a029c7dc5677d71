package org.companion.overlay.screen;

import static java.util.stream.Collectors.toList;

import android.graphics.Rect;
import java.util.List;
import org.companion.overlay.protocol.Screen;

/**
 * Remembers where the previous window had typed values. Android does not list the window behind a
 * bottom sheet, yet its fields show through the dimming.
 */
final class CoveredFields {
    private int window = Reading.NO_WINDOW;
    private List<Rect> inWindow = List.of();
    private List<Rect> behind = List.of();

    List<Rect> showingThrough(int windowId, Screen screen, List<Rect> typed) {
        if (windowId != window) {
            behind = inWindow;
            window = windowId;
        }
        inWindow = typed;
        Rect opaque = new Rect();
        // A view that fills the display is the dimming itself, labelled "Close sheet".
        screen.content().stream()
                .filter(node -> node.box().top > 0 || node.box().height() < screen.geometry().height() / 4)
                .forEach(node -> opaque.union(node.box()));
        return behind.stream().filter(field -> !opaque.contains(field)).collect(toList());
    }
}
