package org.companion.overlay.launcher;

import org.companion.overlay.R;

/** What the service is doing, for the launcher screen in the same process. Main thread only. */
public enum Status {
    OFF(R.string.status_off, R.string.status_off_detail, R.color.status_idle),
    RESTING(R.string.status_resting, R.string.status_resting_detail, R.color.status_idle),
    WAITING(R.string.status_waiting, R.string.status_waiting_detail, R.color.status_waiting),
    WAITING_TO_REST(R.string.status_waiting, R.string.status_waiting_to_rest_detail, R.color.status_waiting),
    CONNECTED(R.string.status_connected, R.string.status_connected_detail, R.color.status_connected),
    PAUSED(R.string.paused, R.string.paused_detail, R.color.status_waiting);

    static Status current = OFF;
    static Runnable resume;
    static Runnable observer;

    final int title;
    final int detail;
    final int color;

    Status(int title, int detail, int color) {
        this.title = title;
        this.detail = detail;
        this.color = color;
    }

    /** What this status means on a phone whose service the computer can switch on. */
    Status withRest() {
        return this == OFF ? RESTING : this == WAITING ? WAITING_TO_REST : this;
    }

    public static void publish(Status status, Runnable howToResume) {
        current = status;
        resume = howToResume;
        if (observer != null) {
            observer.run();
        }
    }
}
