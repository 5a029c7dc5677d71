package org.companion.overlay.screen;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.ArrayList;
import java.util.List;

/** The windows on the display, top first. The system lists them without waiting for any app. */
record WindowList(List<AccessibilityWindowInfo> all) {
    /** The window with the input focus, or else the top app; or null. */
    AccessibilityWindowInfo front() {
        AccessibilityWindowInfo topApp = null;
        for (AccessibilityWindowInfo window : all) {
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

    /** True if that window is hidden or has lost the focus, other than to our own sheet. */
    boolean hasReplaced(int windowId) {
        AccessibilityWindowInfo front = front();
        return front != null && front.getId() != windowId
                && (front.isFocused() || all.stream().noneMatch(window -> window.getId() == windowId));
    }

    /** Null if it is closed. */
    Rect keyboard() {
        return all.stream().filter(WindowList::isKeyboard).map(WindowList::bounds).findFirst().orElse(null);
    }

    /** Notifications, the volume panel and the like. The system bars lie outside `safeArea`. */
    List<Rect> over(AccessibilityWindowInfo front, Rect safeArea) {
        List<Rect> covers = new ArrayList<>();
        for (AccessibilityWindowInfo window : all) {
            if (front != null && window.getLayer() > front.getLayer() && !isOverlay(window) && !isKeyboard(window)
                    && Rect.intersects(bounds(window), safeArea)) {
                covers.add(bounds(window));
            }
        }
        return covers;
    }

    static Rect bounds(AccessibilityWindowInfo window) {
        Rect box = new Rect();
        window.getBoundsInScreen(box);
        return box;
    }

    private static boolean isOverlay(AccessibilityWindowInfo window) {
        return window.getType() == AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY;
    }

    private static boolean isKeyboard(AccessibilityWindowInfo window) {
        return window.getType() == AccessibilityWindowInfo.TYPE_INPUT_METHOD;
    }
}
