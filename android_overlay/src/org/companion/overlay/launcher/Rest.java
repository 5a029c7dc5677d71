package org.companion.overlay.launcher;

import android.accessibilityservice.AccessibilityService;
import android.content.Context;
import android.content.SharedPreferences;
import android.os.Handler;
import android.os.SystemClock;

/**
 * Switches the service off once no computer has used it for ten minutes, as some banking apps will
 * not open while any service is on. Main thread only.
 */
public final class Rest {
    private static final long UNUSED_MS = 10 * 60_000;
    /** A handler's clock stops while the phone sleeps, so one long delay could last for hours. */
    private static final long TICK_MS = 1_000;
    private static final String MAY_REST = "may_rest";

    private final AccessibilityService service;
    private final Handler main;
    private final Runnable tick = this::tick;
    private long due;

    public Rest(AccessibilityService service, Handler main) {
        this.service = service;
        this.main = main;
    }

    /** True once a computer has said that it can switch the service on again. It outlasts a restart. */
    static boolean isAllowed(Context context) {
        return saved(context).getBoolean(MAY_REST, false);
    }

    public void allow(boolean allowed) {
        saved(service).edit().putBoolean(MAY_REST, allowed).apply();
    }

    /** Starts the ten minutes afresh. */
    public void countDown() {
        cancel();
        if (isAllowed(service)) {
            due = SystemClock.elapsedRealtime() + UNUSED_MS;
            tick();
        }
    }

    public void cancel() {
        main.removeCallbacks(tick);
    }

    private void tick() {
        if (SystemClock.elapsedRealtime() >= due) {
            service.disableSelf();
        } else {
            main.postDelayed(tick, TICK_MS);
        }
    }

    private static SharedPreferences saved(Context context) {
        return context.getSharedPreferences("rest", Context.MODE_PRIVATE);
    }
}
