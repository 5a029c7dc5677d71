package planted;

import android.os.Build;
import android.view.accessibility.AccessibilityNodeInfo;

/** Bad calls that check_calls.py must find, or it fails. Never part of the APK. */
public final class Planted {
    public static String newerThanAndroid11(AccessibilityNodeInfo node) {
        return node.getUniqueId();
    }

    public static String newerButGuarded(AccessibilityNodeInfo node) {
        return Build.VERSION.SDK_INT >= 33 ? node.getUniqueId() : null;
    }

    public static long hidden(AccessibilityNodeInfo node) {
        return node.getSourceNodeId();
    }
}
