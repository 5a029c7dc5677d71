package org.companion.overlay.screen;

import android.os.Handler;
import android.os.SystemClock;

/** Runs a task once events go quiet, or after a maximum wait if they never do. */
final class Settler {
    private static final long QUIET_MS = 150;
    private static final long IDLE = -1;

    private final Handler main;
    private final Runnable fire;
    private long firstEventAt = IDLE;
    private long maxWaitMs;

    Settler(Handler main, Runnable task) {
        this.main = main;
        this.fire = () -> {
            cancel();
            task.run();
        };
    }

    /** Of the maximum waits given since the task last ran, the longest holds. */
    void poke(long maxWait) {
        long now = SystemClock.uptimeMillis();
        if (firstEventAt == IDLE) {
            firstEventAt = now;
        }
        maxWaitMs = Math.max(maxWaitMs, maxWait);
        main.removeCallbacks(fire);
        main.postAtTime(fire, Math.min(now + QUIET_MS, firstEventAt + maxWaitMs));
    }

    void cancel() {
        main.removeCallbacks(fire);
        firstEventAt = IDLE;
        maxWaitMs = 0;
    }
}
