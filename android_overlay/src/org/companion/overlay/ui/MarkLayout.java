package org.companion.overlay.ui;

import android.graphics.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds each row of badges a place that hides no other, and as little else as it can. */
final class MarkLayout {
    private static final int COST_OF_HIDING_OURS = 20;

    private final Rect area;
    private final List<Rect> content;
    private final List<Rect> taken;
    private final List<Rect> badges = new ArrayList<>();
    private final int gap;

    /** `content` is the app's words and controls; `taken` is the chip and the windows over the app. */
    MarkLayout(Rect area, List<Rect> content, List<Rect> taken, int gap) {
        this.area = area;
        this.content = content;
        this.taken = taken;
        this.gap = gap;
    }

    Rect placeBadges(Rect outline, boolean icon, int width, int height) {
        List<Rect> places = new ArrayList<>();
        int above = outline.top - height - gap;
        int below = outline.bottom + gap;
        int beside = outline.centerY() - height / 2;
        Rect keepClear = new Rect(outline);
        if (!icon && outline.height() >= 2 * height && outline.width() >= width + 2 * height) {
            keepClear.top += height;
            // On the top edge of a field, at the end where its own label is not.
            for (int right = outline.right - 4 * gap; right - width > outline.left; right -= width / 2 + 1) {
                places.add(at(right - width, outline.top - height / 2, width, height));
            }
        }
        int left = icon ? outline.centerX() - width / 2 : outline.right - width;
        Rect after = at(outline.right + gap, beside, width, height);
        if (!icon) {
            places.add(after);
        }
        places.add(at(left, above, width, height));
        places.add(at(left, below, width, height));
        places.add(after);
        places.add(at(outline.left - gap - width, beside, width, height));
        places.add(at(left - width - gap, above, width, height));
        places.add(at(left + width + gap, above, width, height));
        Rect best = places.stream().filter(this::isFree)
                .min(Comparator.comparingLong(place -> cost(place, keepClear)))
                .orElseGet(() -> nearestFree(places.get(0)));
        Rect withMargin = new Rect(best);
        withMargin.inset(-gap / 2, -gap / 2);
        badges.add(withMargin);
        return best;
    }

    /** For a crowd, such as a row of icons, that has used up the places beside this mark. */
    private Rect nearestFree(Rect wanted) {
        List<Rect> places = new ArrayList<>();
        for (int top = area.top; top < area.bottom; top += wanted.height() / 2 + 1) {
            for (int left = area.left; left < area.right; left += wanted.width() / 2 + 1) {
                places.add(at(left, top, wanted.width(), wanted.height()));
            }
        }
        places.sort(Comparator.comparingDouble(place -> Math.hypot(place.left - wanted.left, place.top - wanted.top)));
        return places.stream().filter(this::isFree).findFirst().orElse(wanted);
    }

    private boolean isFree(Rect place) {
        return Stream.concat(badges.stream(), taken.stream()).noneMatch(box -> Rect.intersects(box, place));
    }

    private Rect at(int left, int top, int width, int height) {
        int x = Math.max(area.left, Math.min(left, area.right - width));
        int y = Math.max(area.top, Math.min(top, area.bottom - height));
        return new Rect(x, y, x + width, y + height);
    }

    private long cost(Rect place, Rect marked) {
        long cost = overlap(place, marked) * COST_OF_HIDING_OURS;
        for (Rect box : content) {
            // The marked view itself, or a map or card round it, has room to spare.
            if (!box.contains(marked.centerX(), marked.centerY())) {
                cost += overlap(place, box);
            }
        }
        return cost;
    }

    private static long overlap(Rect one, Rect other) {
        long width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        long height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        return Math.max(0, width) * Math.max(0, height);
    }
}
