package org.companion.overlay.protocol;

import static java.util.stream.Collectors.toList;

import android.graphics.Rect;
import java.util.List;
import java.util.stream.Stream;

/** A settled screen as the desktop gets it. `app`, `keyboard` and `withheld` may be null. */
public record Screen(
        String app,
        Geometry geometry,
        List<Node> nodes,
        Rect keyboard,
        List<Rect> covers,
        boolean truncated,
        Withheld withheld) {
    public enum Withheld { IGNORED, PAUSED, LOCKED, SYSTEM }

    public record Geometry(int width, int height, int rotation) {
        public Rect box() {
            return new Rect(0, 0, width, height);
        }
    }

    /** The keyboard, and windows such as a notification, that lie over the app. */
    public List<Rect> above() {
        return keyboard == null ? covers : Stream.concat(Stream.of(keyboard), covers.stream()).collect(toList());
    }

    public List<Node> content() {
        return nodes.stream().filter(Node::isContent).collect(toList());
    }
}
