package org.companion.overlay.fake;

import android.accessibilityservice.AccessibilityService;
import android.accessibilityservice.AccessibilityServiceInfo;
import android.graphics.Bitmap;
import android.graphics.ColorSpace;
import android.graphics.Insets;
import android.graphics.Point;
import android.graphics.Rect;
import android.hardware.HardwareBuffer;
import android.os.Build;
import android.os.Looper;
import android.os.SystemClock;
import android.view.WindowInsets;
import android.view.WindowManagerImpl;
import android.view.WindowMetrics;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityRecord;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.List;
import java.util.concurrent.Executor;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowAccessibilityRecord;
import org.robolectric.shadows.ShadowAccessibilityService;
import org.robolectric.shadows.ShadowDisplay;
import org.robolectric.shadows.ShadowNativeBitmap;
import org.robolectric.shadows.ShadowWindowManagerImpl;

/** What Robolectric leaves out: the node cache, screenshots and their limit, slow apps, and insets. */
public final class Framework {
    static volatile Phone phone;
    private static volatile Bitmap lastShot;

    private Framework() {}

    @Implements(AccessibilityService.class)
    public static class Service extends ShadowAccessibilityService {
        volatile List<AccessibilityWindowInfo> cached;
        private long lastShotAt = Integer.MIN_VALUE;

        @Implementation
        @Override
        protected List<AccessibilityWindowInfo> getWindows() {
            phone.reads.incrementAndGet();
            List<AccessibilityWindowInfo> known = cached;
            return cached = known == null ? phone.windows : known;
        }

        @Implementation
        protected void disableSelf() {
            phone.switchedItselfOff = true;
            phone.service.onUnbind(null);
        }

        @Implementation
        protected AccessibilityServiceInfo getServiceInfo() {
            return new AccessibilityServiceInfo();
        }

        @Implementation
        protected void setServiceInfo(AccessibilityServiceInfo info) {
            cached = null;
        }

        @Implementation(minSdk = 33)
        protected boolean clearCache() {
            cached = null;
            return true;
        }

        @Implementation
        @Override
        protected void takeScreenshot(
                int display, Executor executor, AccessibilityService.TakeScreenshotCallback callback) {
            if (SystemClock.uptimeMillis() - lastShotAt <= (Build.VERSION.SDK_INT == 30 ? 1_000 : 333)) {
                phone.shotsTooSoon++;
                executor.execute(() -> callback.onFailure(AccessibilityService.ERROR_TAKE_SCREENSHOT_INTERVAL_TIME_SHORT));
                return;
            }
            lastShotAt = SystemClock.uptimeMillis();
            lastShot = phone.screenshot();
            super.takeScreenshot(display, executor, callback);
        }

        @Implementation(minSdk = 34)
        protected void takeScreenshotOfWindow(
                int window, Executor executor, AccessibilityService.TakeScreenshotCallback callback) {
            if (window != phone.windowId) {
                executor.execute(() -> callback.onFailure(AccessibilityService.ERROR_TAKE_SCREENSHOT_INVALID_WINDOW));
                return;
            }
            lastShot = phone.surface();
            super.takeScreenshot(0, executor, callback);
        }
    }

    /** An event's source is fetched from the app that sent it, and the caller waits for the answer. */
    @Implements(AccessibilityRecord.class)
    public static class Event extends ShadowAccessibilityRecord {
        @Implementation
        @Override
        protected AccessibilityNodeInfo getSource() {
            if (Looper.getMainLooper().isCurrentThread()) {
                throw new AssertionError("The main thread waited for another app");
            }
            phone.appAnswers.join();
            return super.getSource();
        }
    }

    @Implements(value = Bitmap.class, callNativeMethodsByDefault = true)
    public static class Screenshot extends ShadowNativeBitmap {
        @Implementation
        protected static Bitmap wrapHardwareBuffer(HardwareBuffer buffer, ColorSpace colorSpace) {
            return lastShot;
        }
    }

    @Implements(WindowManagerImpl.class)
    public static class Windows extends ShadowWindowManagerImpl {
        @Implementation
        protected WindowMetrics getMaximumWindowMetrics() {
            Point size = new Point();
            ShadowDisplay.getDefaultDisplay().getRealSize(size);
            Insets cutout = size.x > size.y ? Insets.of(Phone.CUTOUT, 0, 0, 0) : Insets.of(0, Phone.CUTOUT, 0, 0);
            WindowInsets insets = new WindowInsets.Builder()
                    .setInsetsIgnoringVisibility(WindowInsets.Type.statusBars(), Insets.of(0, Phone.BAR, 0, 0))
                    .setInsetsIgnoringVisibility(WindowInsets.Type.navigationBars(), Insets.of(0, 0, 0, Phone.BAR))
                    .setInsetsIgnoringVisibility(WindowInsets.Type.displayCutout(), cutout)
                    .build();
            return new WindowMetrics(new Rect(0, 0, size.x, size.y), insets);
        }
    }
}
