package org.companion.overlay.screen;

import android.accessibilityservice.AccessibilityService;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.hardware.display.DisplayManager;
import android.os.Handler;
import android.view.accessibility.AccessibilityEvent;
import java.util.Objects;
import org.companion.overlay.launcher.LauncherActivity;
import org.companion.overlay.protocol.Screen.Geometry;

/** Tells the watcher what Android's events, broadcasts and display changes mean for the screen. */
public final class Triggers extends BroadcastReceiver implements DisplayManager.DisplayListener {
    private static final int MOVED_OR_REMOVED =
            AccessibilityEvent.WINDOWS_CHANGE_BOUNDS | AccessibilityEvent.WINDOWS_CHANGE_REMOVED;

    private final AccessibilityService service;
    private final ScreenWatcher watcher;
    private final Scrolls scrolls;
    private Geometry geometry;

    public Triggers(AccessibilityService service, ScreenWatcher watcher, Scrolls scrolls) {
        this.service = service;
        this.watcher = watcher;
        this.scrolls = scrolls;
    }

    public void start(Handler main) {
        geometry = Displays.geometry(service);
        IntentFilter filter = new IntentFilter(Intent.ACTION_SCREEN_OFF);
        filter.addAction(Intent.ACTION_SCREEN_ON);
        filter.addAction(Intent.ACTION_USER_PRESENT);
        service.registerReceiver(this, filter);
        service.getSystemService(DisplayManager.class).registerDisplayListener(this, main);
    }

    public void stop() {
        service.unregisterReceiver(this);
        service.getSystemService(DisplayManager.class).unregisterDisplayListener(this);
    }

    public void onEvent(AccessibilityEvent event) {
        if (watcher.rules() == null) {
            return;
        }
        String app = Objects.toString(event.getPackageName(), "");
        String className = Objects.toString(event.getClassName(), "");
        if (app.equals(service.getPackageName()) && !className.equals(LauncherActivity.class.getName())) {
            return;
        }
        Reading last = watcher.last();
        switch (event.getEventType()) {
            case AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED -> onWindowEvent(showsAnotherPage(event, last));
            case AccessibilityEvent.TYPE_WINDOWS_CHANGED -> onWindowEvent(hasLostItsPlace(event, last));
            default -> {
                if (!watcher.isHeld() && (!watcher.hasCurrent() || !last.isWithheld() && isFrom(last, app))) {
                    onEventWithinWindow(event, className);
                }
            }
        }
    }

    private void onWindowEvent(boolean userLeft) {
        if (userLeft) {
            watcher.leftWindow();
        } else {
            watcher.changed();
        }
    }

    /** The keyboard, the volume panel and pop-ups send this event too, but leave the app in front. */
    private boolean showsAnotherPage(AccessibilityEvent event, Reading last) {
        if (last == null || last.windowId() == Reading.NO_WINDOW || event.getWindowId() == last.windowId()) {
            return true;
        }
        WindowList windows = new WindowList(service.getWindows());
        return windows.front() == null || windows.hasReplaced(last.windowId());
    }

    /** Our own chip causes this event too. For a permission dialog it is the only one. */
    private boolean hasLostItsPlace(AccessibilityEvent event, Reading last) {
        if (last == null || last.windowId() == Reading.NO_WINDOW) {
            return false;
        }
        boolean moved = event.getWindowId() == last.windowId() && (event.getWindowChanges() & MOVED_OR_REMOVED) != 0;
        return moved && !watcher.isHeld()
                || (watcher.hasCurrent() || watcher.isHeld())
                        && new WindowList(service.getWindows()).hasReplaced(last.windowId());
    }

    private void onEventWithinWindow(AccessibilityEvent event, String className) {
        if (event.getEventType() == AccessibilityEvent.TYPE_VIEW_SCROLLED && !className.contains("EditText")) {
            scrolls.onScroll(event, geometry.height());
        } else {
            watcher.changed();
        }
    }

    private static boolean isFrom(Reading last, String app) {
        return last.screen().app() == null || last.screen().app().equals(app);
    }

    @Override
    public void onReceive(Context receiver, Intent intent) {
        watcher.leftWindow();
    }

    /** Also called for brightness and refresh rate, and for a half turn, which changes no configuration. */
    @Override
    public void onDisplayChanged(int displayId) {
        Geometry now = Displays.geometry(service);
        if (!now.equals(geometry)) {
            geometry = now;
            watcher.leftWindow();
        }
    }

    @Override
    public void onDisplayAdded(int displayId) {}

    @Override
    public void onDisplayRemoved(int displayId) {}
}
