package org.companion.overlay.screen;

import android.graphics.Rect;
import android.os.Handler;
import java.util.List;
import java.util.concurrent.Executor;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.screen.ScreenReader.Rules;

/** Keeps the current screen: says when it has gone, and reads the next once it settles. Main thread only. */
public final class ScreenWatcher {
    private static final long MAX_WAIT_CHANGING_MS = 500;
    private static final long MAX_WAIT_MOVING_MS = 2_000;
    private static final long[] LATE_CONTENT_MS = {400, 800, 1_600};

    public interface Events {
        void onSettled(int seq, Reading reading);

        void onGone(int seq);

        /** The user left the window, rather than moved within it. Follows any onGone. */
        void onLeftWindow();

        List<Rect> markedBoxes();
    }

    private final Handler main;
    private final Executor worker;
    private final ScreenReader reader;
    private final Transition transition;
    private final Events events;
    private final Settler settler;
    private final Runnable lateRead = this::changed;

    private Rules rules;
    private Reading last;
    private boolean lastIsCurrent;
    private int seq;
    /** The last seq that has gone. Those after it differ from each other by small changes only. */
    private int goneSeq;
    /** Counts what makes a reading in progress worthless. */
    private int upsets;
    private int lateReads;
    private boolean reading;
    private boolean readAgain;
    private boolean mustAnnounce;
    private boolean held;
    /** An event has told of a new window since the last reading, so its transition is being timed. */
    private boolean announcedLeaving;

    public ScreenWatcher(Handler main, Executor worker, ScreenReader reader, Transition transition, Events events) {
        this.main = main;
        this.worker = worker;
        this.reader = reader;
        this.transition = transition;
        this.events = events;
        this.settler = new Settler(main, this::read);
    }

    /** Null stops all reading, and forgets the screen. */
    public void setRules(Rules newRules) {
        if (newRules != null && newRules.equals(rules)) {
            return;
        }
        rules = newRules;
        leftWindow();
        last = null;
    }

    public Rules rules() {
        return rules;
    }

    /** The latest reading, even if it has since moved; or null. */
    public Reading last() {
        return last;
    }

    boolean hasCurrent() {
        return lastIsCurrent;
    }

    public boolean isCurrent(int screenSeq) {
        return lastIsCurrent && screenSeq == seq;
    }

    /** True for the current screen, and for one that has since changed only a little. */
    public boolean isShowing(int screenSeq) {
        return goneSeq < screenSeq && screenSeq <= seq;
    }

    /** Nothing is read while held. Afterwards the screen is sent again, as pictures were refused. */
    public void hold(boolean hold) {
        held = hold;
        upsets++;
        mustAnnounce = true;
        changed();
    }

    public boolean isHeld() {
        return held;
    }

    /** Sends the screen under a new seq, changed or not. */
    public void announce() {
        mustAnnounce = true;
        if (held && lastIsCurrent) {
            settle(last);
        } else {
            read();
        }
    }

    public void changed() {
        if (rules != null) {
            settler.poke(MAX_WAIT_CHANGING_MS);
        }
    }

    public void moved() {
        upsets++;
        drop();
        if (rules != null) {
            settler.poke(MAX_WAIT_MOVING_MS);
        }
    }

    public void leftWindow() {
        announcedLeaving = true;
        transition.begin();
        moved();
        events.onLeftWindow();
    }

    private void drop() {
        lateReads = 0;
        if (lastIsCurrent) {
            lastIsCurrent = false;
            goneSeq = seq;
            events.onGone(seq);
        }
    }

    private void read() {
        if (rules == null || held) {
            return;
        }
        readAgain = reading;
        if (reading) {
            return;
        }
        reading = true;
        settler.cancel();
        Rules asked = rules;
        int upsetsBefore = upsets;
        worker.execute(() -> {
            Reading result = reader.read(asked);
            main.post(() -> {
                reading = false;
                if (upsets == upsetsBefore) {
                    accept(result);
                }
                if (readAgain) {
                    read();
                }
            });
        });
    }

    private void accept(Reading result) {
        Change change = lastIsCurrent ? Change.between(last, result, events.markedBoxes()) : Change.LARGE;
        if (change == Change.LARGE) {
            drop();
        }
        if (last != null && (last.windowId() != result.windowId() || result.isWithheld()) && change != Change.NONE) {
            events.onLeftWindow();
        }
        if (last != null && last.windowId() != result.windowId() && !announcedLeaving) {
            transition.begin();
        }
        announcedLeaving = false;
        last = result;
        if (change != Change.NONE || mustAnnounce) {
            settle(result);
        }
        main.removeCallbacks(lateRead);
        if (lateReads < LATE_CONTENT_MS.length && awaitsContent(result)) {
            main.postDelayed(lateRead, LATE_CONTENT_MS[lateReads++]);
        }
    }

    private void settle(Reading result) {
        mustAnnounce = false;
        lastIsCurrent = true;
        events.onSettled(++seq, result);
    }

    /** WebView builds its tree only once asked for it, and may send no event when it has. */
    private static boolean awaitsContent(Reading result) {
        List<Node> nodes = result.screen().nodes();
        for (int i = 0; i < nodes.size(); i++) {
            boolean childless = i + 1 == nodes.size() || nodes.get(i + 1).parent() != i;
            if (childless && nodes.get(i).className().endsWith("WebView")) {
                return true;
            }
        }
        return !result.isWithheld() && result.screen().content().isEmpty();
    }
}
