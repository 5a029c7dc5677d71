package org.companion.overlay.ui;

import android.content.Context;
import android.graphics.PixelFormat;
import android.graphics.Rect;
import android.view.Gravity;
import android.view.View;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;

/** One of our windows, placed in display pixels whatever the system bars and cutouts do. */
final class Pane {
    private final WindowManager windows;
    private final LayoutParams params;
    private View view;
    private boolean concealed;

    /** Only the service's own WindowManager holds the token for this type of window. */
    Pane(Context service, int title, int flags) {
        windows = service.getSystemService(WindowManager.class);
        params = new LayoutParams(
                LayoutParams.TYPE_ACCESSIBILITY_OVERLAY,
                flags | LayoutParams.FLAG_LAYOUT_IN_SCREEN | LayoutParams.FLAG_LAYOUT_NO_LIMITS
                        | LayoutParams.FLAG_HARDWARE_ACCELERATED,
                PixelFormat.TRANSLUCENT);
        params.gravity = Gravity.TOP | Gravity.LEFT;
        params.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS;
        params.setFitInsetsTypes(0);
        params.setTitle(service.getString(title));
    }

    void show(View content, Rect place) {
        params.x = place.left;
        params.y = place.top;
        params.width = place.width();
        params.height = place.height();
        if (view == content) {
            windows.updateViewLayout(view, params);
            return;
        }
        remove();
        content.setVisibility(concealed ? View.INVISIBLE : View.VISIBLE);
        try {
            windows.addView(content, params);
            view = content;
        } catch (WindowManager.BadTokenException unbinding) {
            // Android takes the token away just before it tells the service to stop.
        }
    }

    void remove() {
        if (view != null) {
            windows.removeViewImmediate(view);
            view = null;
        }
    }

    void conceal(boolean hidden) {
        concealed = hidden;
        if (view != null) {
            view.setVisibility(hidden ? View.INVISIBLE : View.VISIBLE);
        }
    }
}
