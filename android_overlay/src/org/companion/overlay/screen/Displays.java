package org.companion.overlay.screen;

import android.content.Context;
import android.graphics.Rect;
import android.hardware.display.DisplayManager;
import android.view.Display;
import android.view.WindowInsets;
import android.view.WindowManager;
import android.view.WindowMetrics;
import org.companion.overlay.protocol.Screen.Geometry;

/** The shape of the default display, in the pixels that node bounds use. */
public final class Displays {
    private Displays() {}

    public static Geometry geometry(Context context) {
        Rect bounds = metrics(context).getBounds();
        Display display = context.getSystemService(DisplayManager.class).getDisplay(Display.DEFAULT_DISPLAY);
        return new Geometry(bounds.width(), bounds.height(), display.getRotation());
    }

    /** The part clear of system bars and cutouts. Our windows lie above the bars, so get no insets. */
    public static Rect safeArea(Context context) {
        WindowMetrics metrics = metrics(context);
        var insets = metrics.getWindowInsets().getInsetsIgnoringVisibility(
                WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        Rect all = metrics.getBounds();
        return new Rect(insets.left, insets.top, all.width() - insets.right, all.height() - insets.bottom);
    }

    private static WindowMetrics metrics(Context context) {
        return context.getSystemService(WindowManager.class).getMaximumWindowMetrics();
    }
}
