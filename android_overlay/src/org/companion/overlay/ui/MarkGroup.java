package org.companion.overlay.ui;

import android.graphics.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.companion.overlay.protocol.Overlay.Mark;

/** Marks that share one outline, which is the first one's. Each has a badge of its own. */
record MarkGroup(List<Mark> marks) {
    /** A mark whose box is another's, or lies inside it, joins that one. The result is in reading order. */
    static List<MarkGroup> of(List<Mark> marks) {
        List<Mark> largestFirst = new ArrayList<>(marks);
        largestFirst.sort(Comparator.comparingLong(mark -> -(long) mark.box().width() * mark.box().height()));
        List<MarkGroup> groups = new ArrayList<>();
        for (Mark mark : largestFirst) {
            MarkGroup outer = groups.stream().filter(group -> group.box().contains(mark.box())).findFirst().orElse(null);
            if (outer == null) {
                groups.add(new MarkGroup(new ArrayList<>(List.of(mark))));
            } else if (outer.marks.stream().noneMatch(other -> other.dataType().equals(mark.dataType()))) {
                outer.marks.add(mark);
            }
        }
        groups.sort(Comparator.<MarkGroup>comparingInt(group -> group.box().top).thenComparingInt(group -> group.box().left));
        return groups;
    }

    Mark first() {
        return marks.get(0);
    }

    Rect box() {
        return first().box();
    }
}
