package org.companion.overlay.screen;

import android.accessibilityservice.AccessibilityService;
import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.KeyguardManager;
import android.graphics.Rect;
import android.os.Build;
import android.os.PowerManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.companion.overlay.protocol.Screen;
import org.companion.overlay.protocol.Screen.Geometry;
import org.companion.overlay.protocol.Screen.Withheld;

/** Reads the window in front. It waits on the app, so it runs on the worker thread only. */
public final class ScreenReader {
    /** What the desktops allow to be read. */
    public record Rules(boolean paused, Set<String> ignored) {}

    private final AccessibilityService service;
    private final CoveredFields covered = new CoveredFields();

    public ScreenReader(AccessibilityService service) {
        this.service = service;
    }

    public Reading read(Rules rules) {
        Geometry geometry = Displays.geometry(service);
        if (!service.getSystemService(PowerManager.class).isInteractive()
                || service.getSystemService(KeyguardManager.class).isKeyguardLocked()) {
            return Reading.empty(null, geometry, Withheld.LOCKED);
        }
        try {
            return readUnlocked(rules, geometry);
        } catch (RuntimeException windowDiedOrAppMisbehaved) {
            return Reading.empty(null, geometry, Withheld.SYSTEM);
        }
    }

    private Reading readUnlocked(Rules rules, Geometry geometry) {
        dropCachedNodes();
        List<AccessibilityWindowInfo> windows = service.getWindows();
        AccessibilityWindowInfo front = front(windows);
        AccessibilityNodeInfo root = front == null ? service.getRootInActiveWindow() : front.getRoot();
        String app = root == null || root.getPackageName() == null ? null : root.getPackageName().toString();
        if (front != null && front.getType() != AccessibilityWindowInfo.TYPE_APPLICATION
                || app != null && SystemApps.includes(service, app)) {
            return Reading.empty(rules.paused ? null : app, geometry, Withheld.SYSTEM);
        }
        if (app != null && rules.ignored.contains(app)) {
            return Reading.empty(rules.paused ? null : app, geometry, Withheld.IGNORED);
        }
        if (rules.paused || app == null) {
            return Reading.empty(null, geometry, rules.paused ? Withheld.PAUSED : null);
        }

        Tree tree = Tree.walk(root, geometry.box());
        TypedValues clean = TypedValues.removeFrom(tree.nodes());
        Rect keyboard = null;
        List<Rect> covers = new ArrayList<>();
        Rect safeArea = Displays.safeArea(service);
        for (AccessibilityWindowInfo window : windows) {
            if (window.getType() == AccessibilityWindowInfo.TYPE_INPUT_METHOD) {
                keyboard = bounds(window);
            } else if (front != null && window.getLayer() > front.getLayer() && !isOverlay(window)
                    && Rect.intersects(bounds(window), safeArea)) {
                covers.add(bounds(window));
            }
        }
        Screen screen = new Screen(app, geometry, clean.nodes(), keyboard, covers, tree.truncated(), null);
        List<Rect> typed = new ArrayList<>(clean.places());
        typed.addAll(covered.showingThrough(root.getWindowId(), screen, clean.places()));
        return new Reading(screen, root.getWindowId(), typed);
    }

    /** A walk during a change leaves stale nodes in the cache, which no later event may clear. */
    private void dropCachedNodes() {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            service.clearCache();
        } else {
            AccessibilityServiceInfo info = service.getServiceInfo();
            if (info != null) {
                service.setServiceInfo(info);
            }
        }
    }

    /** The window with the input focus, or else the top app. Windows are listed top first. */
    private static AccessibilityWindowInfo front(List<AccessibilityWindowInfo> windows) {
        AccessibilityWindowInfo topApp = null;
        for (AccessibilityWindowInfo window : windows) {
            if (window.isFocused() && !isOverlay(window)) {
                return window;
            }
            if (topApp == null && window.getType() == AccessibilityWindowInfo.TYPE_APPLICATION
                    && !window.isInPictureInPictureMode()) {
                topApp = window;
            }
        }
        return topApp;
    }

    private static boolean isOverlay(AccessibilityWindowInfo window) {
        return window.getType() == AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY;
    }

    private static Rect bounds(AccessibilityWindowInfo window) {
        Rect box = new Rect();
        window.getBoundsInScreen(box);
        return box;
    }
}
