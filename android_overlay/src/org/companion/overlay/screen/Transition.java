package org.companion.overlay.screen;

import android.content.ContentResolver;
import android.os.SystemClock;
import android.provider.Settings;

/**
 * The animation between two windows. Android announces the new one as it begins, and tells no
 * service when it ends. Until then the display also shows the old one, which may be an ignored app.
 */
public final class Transition {
    /** Android's own take up to half a second. */
    private static final long LONGEST_MS = 600;

    private final ContentResolver settings;
    private long endsAt;

    public Transition(ContentResolver settings) {
        this.settings = settings;
    }

    void begin() {
        float scale = Settings.Global.getFloat(settings, Settings.Global.TRANSITION_ANIMATION_SCALE, 1);
        // A launcher animates at its own pace, even where the user has made Android's faster.
        endsAt = SystemClock.uptimeMillis() + Math.round(LONGEST_MS * Math.max(1, scale));
    }

    /** By SystemClock.uptimeMillis. */
    public long endsAt() {
        return endsAt;
    }
}
