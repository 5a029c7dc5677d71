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
            return Reading.withheld(null, geometry, Reading.NO_WINDOW, Withheld.LOCKED);
        }
        try {
            return readUnlocked(rules, geometry);
        } catch (RuntimeException windowDiedOrAppMisbehaved) {
            return Reading.withheld(null, geometry, Reading.NO_WINDOW, Withheld.SYSTEM);
        }
    }

    private Reading readUnlocked(Rules rules, Geometry geometry) {
        dropCachedNodes();
        WindowList windows = new WindowList(service.getWindows());
        AccessibilityWindowInfo front = windows.front();
        AccessibilityNodeInfo root = front == null ? service.getRootInActiveWindow() : front.getRoot();
        int windowId = front != null ? front.getId() : root != null ? root.getWindowId() : Reading.NO_WINDOW;
        String app = root == null || root.getPackageName() == null ? null : root.getPackageName().toString();
        if (front != null && front.getType() != AccessibilityWindowInfo.TYPE_APPLICATION
                || app != null && SystemApps.includes(service, app)) {
            return Reading.withheld(rules.paused ? null : app, geometry, windowId, Withheld.SYSTEM);
        }
        if (app != null && rules.ignored.contains(app)) {
            return Reading.withheld(rules.paused ? null : app, geometry, windowId, Withheld.IGNORED);
        }
        if (rules.paused) {
            return Reading.withheld(null, geometry, windowId, Withheld.PAUSED);
        }

        List<Rect> covers = windows.over(front, Displays.safeArea(service));
        if (app == null) {
            Screen unknown = new Screen(null, geometry, List.of(), windows.keyboard(), covers, false, null);
            return new Reading(unknown, windowId, front == null ? new Rect() : WindowList.bounds(front), List.of());
        }
        Tree tree = Tree.walk(root, geometry.box());
        TypedValues clean = TypedValues.removeFrom(tree.nodes());
        Screen screen = new Screen(app, geometry, clean.nodes(), windows.keyboard(), covers, tree.truncated(), null);
        List<Rect> typed = new ArrayList<>(clean.places());
        typed.addAll(covered.showingThrough(windowId, screen, clean.places()));
        return new Reading(screen, windowId, clean.nodes().get(0).box(), typed);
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
}
