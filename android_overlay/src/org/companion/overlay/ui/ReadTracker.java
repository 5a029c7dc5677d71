package org.companion.overlay.ui;

import android.view.View;
import android.view.ViewGroup;
import android.widget.ScrollView;
import java.util.LinkedHashSet;
import java.util.Set;

/** Counts a card as read once the sheet has rested with most of it in view. A card's tag is its type. */
final class ReadTracker {
    private static final long REST_MS = 1_500;
    private static final float SHARE_IN_VIEW = 0.6f;

    private final ScrollView scroll;
    private final ViewGroup cards;
    private final Set<String> read = new LinkedHashSet<>();
    private final Runnable rested = this::noteCardsInView;

    ReadTracker(ScrollView scroll, ViewGroup cards) {
        this.scroll = scroll;
        this.cards = cards;
        scroll.setOnScrollChangeListener((view, x, y, oldX, oldY) -> restart());
    }

    void restart() {
        scroll.removeCallbacks(rested);
        scroll.postDelayed(rested, REST_MS);
    }

    Set<String> read() {
        return read;
    }

    private void noteCardsInView() {
        int top = scroll.getScrollY();
        int bottom = top + scroll.getHeight();
        for (int i = 0; i < cards.getChildCount(); i++) {
            View card = cards.getChildAt(i);
            int inView = Math.min(bottom, card.getBottom()) - Math.max(top, card.getTop());
            if (card.getTag() instanceof String dataType
                    && inView > SHARE_IN_VIEW * Math.min(card.getHeight(), scroll.getHeight())) {
                read.add(dataType);
            }
        }
    }
}
