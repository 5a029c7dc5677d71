package org.companion.overlay.screen;

import static java.util.stream.Collectors.toSet;

import android.graphics.Rect;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.protocol.Screen;

/** How much a screen has changed between two readings. */
enum Change {
    /** A clock ticked, or the user typed. The desktop need not know. */
    NONE,
    /** Something changed away from the marks, which stay until the desktop replaces them. */
    SMALL,
    /** The marks no longer fit. */
    LARGE;

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private record Landmark(Rect box, String words) {
        static Landmark of(Node node) {
            String words = node.text() + '\n' + node.hint() + '\n' + node.description();
            return new Landmark(node.box(), DIGITS.matcher(words).replaceAll("0"));
        }
    }

    static Change between(Reading before, Reading after, List<Rect> marks) {
        Screen old = before.screen();
        Screen now = after.screen();
        if (before.windowId() != after.windowId()
                || old.withheld() != now.withheld()
                || !Objects.equals(old.app(), now.app())
                || !old.geometry().equals(now.geometry())) {
            return LARGE;
        }
        Set<Landmark> was = landmarks(old);
        Set<Landmark> is = landmarks(now);
        Set<Landmark> changed = new HashSet<>(was);
        changed.addAll(is);
        int all = changed.size();
        changed.removeIf(landmark -> was.contains(landmark) && is.contains(landmark));
        if (changed.isEmpty() && old.above().equals(now.above())) {
            return NONE;
        }
        // Views leave the tree, or are cut short, where a window such as the keyboard comes over them.
        Stream.concat(old.above().stream(), now.above().stream())
                .filter(window -> old.above().contains(window) != now.above().contains(window))
                .forEach(window -> changed.removeIf(landmark -> touches(window, landmark.box)));
        boolean underMark = changed.stream()
                .anyMatch(landmark -> marks.stream().anyMatch(mark -> Rect.intersects(mark, landmark.box)));
        // A live chat can replace most of a tree's texts, all in one corner.
        Rect extent = new Rect();
        changed.forEach(landmark -> extent.union(landmark.box));
        boolean widespread = extent.width() * extent.height() * 2 > now.geometry().width() * now.geometry().height();
        return underMark || widespread && changed.size() * 2 > all ? LARGE : SMALL;
    }

    private static boolean touches(Rect window, Rect view) {
        return window.intersects(view.left - 1, view.top - 1, view.right + 1, view.bottom + 1);
    }

    private static Set<Landmark> landmarks(Screen screen) {
        return screen.content().stream().map(Landmark::of).collect(toSet());
    }
}
