package org.companion.overlay.screen;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.graphics.Rect;
import android.hardware.display.DisplayManager;
import android.os.Handler;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.companion.overlay.launcher.LauncherActivity;
import org.companion.overlay.protocol.Screen.Geometry;

/** Tells the watcher what Android's events, broadcasts and display changes mean for the screen. */
public final class Triggers extends BroadcastReceiver implements DisplayManager.DisplayListener {
    private static final int MOVED_OR_REMOVED =
            AccessibilityEvent.WINDOWS_CHANGE_BOUNDS | AccessibilityEvent.WINDOWS_CHANGE_REMOVED;

    private final Context context;
    private final ScreenWatcher watcher;
    private final Supplier<List<Rect>> markedBoxes;
    private Geometry geometry;

    public Triggers(Context context, ScreenWatcher watcher, Supplier<List<Rect>> markedBoxes) {
        this.context = context;
        this.watcher = watcher;
        this.markedBoxes = markedBoxes;
    }

    public void start(Handler main) {
        geometry = Displays.geometry(context);
        IntentFilter filter = new IntentFilter(Intent.ACTION_SCREEN_OFF);
        filter.addAction(Intent.ACTION_SCREEN_ON);
        filter.addAction(Intent.ACTION_USER_PRESENT);
        context.registerReceiver(this, filter);
        context.getSystemService(DisplayManager.class).registerDisplayListener(this, main);
    }

    public void stop() {
        context.unregisterReceiver(this);
        context.getSystemService(DisplayManager.class).unregisterDisplayListener(this);
    }

    public void onEvent(AccessibilityEvent event) {
        if (watcher.rules() == null) {
            return;
        }
        String app = Objects.toString(event.getPackageName(), "");
        String className = Objects.toString(event.getClassName(), "");
        if (app.equals(context.getPackageName()) && !className.equals(LauncherActivity.class.getName())) {
            return;
        }
        if (event.getEventType() == AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED) {
            watcher.leftWindow();
        } else if (!watcher.isHeld()) {
            onEventWithinWindow(event, app, className);
        }
    }

    private void onEventWithinWindow(AccessibilityEvent event, String app, String className) {
        Reading last = watcher.last();
        if (event.getEventType() == AccessibilityEvent.TYPE_WINDOWS_CHANGED) {
            // Our own chip causes these too, so only the app's own window may clear the marks.
            if (last != null && last.windowId() != Reading.NO_WINDOW && event.getWindowId() == last.windowId()
                    && (event.getWindowChanges() & MOVED_OR_REMOVED) != 0) {
                watcher.leftWindow();
            } else {
                watcher.changed();
            }
        } else if (!watcher.hasCurrent() || !last.isWithheld() && isFrom(last, app)) {
            if (event.getEventType() == AccessibilityEvent.TYPE_VIEW_SCROLLED
                    && !className.contains("EditText") && !isUnmarkedCarousel(event)) {
                watcher.moved();
            } else {
                watcher.changed();
            }
        }
    }

    private static boolean isFrom(Reading last, String app) {
        return last.screen().app() == null || last.screen().app().equals(app);
    }

    /** A banner that turns by itself would otherwise make every mark blink. */
    private boolean isUnmarkedCarousel(AccessibilityEvent event) {
        boolean sideways = event.getScrollDeltaX() != 0 && event.getScrollDeltaY() == 0;
        AccessibilityNodeInfo source = sideways ? event.getSource() : null;
        if (source == null) {
            return false;
        }
        Rect box = new Rect();
        source.getBoundsInScreen(box);
        return box.height() < geometry.height() / 2
                && markedBoxes.get().stream().noneMatch(mark -> Rect.intersects(mark, box));
    }

    @Override
    public void onReceive(Context receiver, Intent intent) {
        watcher.leftWindow();
    }

    /** Also called for brightness and refresh rate, and for a half turn, which changes no configuration. */
    @Override
    public void onDisplayChanged(int displayId) {
        Geometry now = Displays.geometry(context);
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
