package org.companion.overlay.screen;

import android.graphics.Rect;
import android.os.Handler;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Tells a page that scrolls from a banner or ticker that turns by itself, which must not clear the
 * marks. Flutter and Chromium give no direction, so only the place of the view can tell.
 */
public final class Scrolls {
    /** An app that takes longer to say which view it was is taken to have scrolled its page. */
    private static final long PATIENCE_MS = 150;

    private final Handler main;
    private final Executor worker;
    private final ScreenWatcher watcher;
    private final Supplier<List<Rect>> markedBoxes;

    /** `worker` waits on apps. It must be idle, so it cannot be the one that reads trees. */
    public Scrolls(Handler main, Executor worker, ScreenWatcher watcher, Supplier<List<Rect>> markedBoxes) {
        this.main = main;
        this.worker = worker;
        this.watcher = watcher;
        this.markedBoxes = markedBoxes;
    }

    void onScroll(AccessibilityEvent event, int displayHeight) {
        // Before Android 13 the event is recycled as soon as we return.
        AccessibilityEvent copy = new AccessibilityEvent(event);
        Runnable unanswered = watcher::moved;
        main.postDelayed(unanswered, PATIENCE_MS);
        worker.execute(() -> {
            Rect view = placeOf(copy);
            main.post(() -> {
                if (main.hasCallbacks(unanswered)) {
                    main.removeCallbacks(unanswered);
                    judge(view, displayHeight);
                }
            });
        });
    }

    private void judge(Rect view, int displayHeight) {
        if (watcher.isHeld()) {
            return;
        }
        if (view != null && view.height() < displayHeight / 2
                && markedBoxes.get().stream().noneMatch(mark -> Rect.intersects(mark, view))) {
            watcher.changed();
        } else {
            watcher.moved();
        }
    }

    /** Null if the app does not say. */
    private static Rect placeOf(AccessibilityEvent event) {
        try {
            AccessibilityNodeInfo source = event.getSource();
            if (source == null) {
                return null;
            }
            Rect box = new Rect();
            source.getBoundsInScreen(box);
            return box;
        } catch (RuntimeException windowDied) {
            return null;
        }
    }
}
