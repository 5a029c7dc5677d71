package org.companion.overlay.ui;

import android.content.Context;
import android.util.AttributeSet;
import android.view.View;
import android.view.ViewGroup;

/** A row that wraps, so that badges and buttons still fit with large fonts. */
public final class Flow extends ViewGroup {
    private final int gap = Math.round(6 * getResources().getDisplayMetrics().density);

    public Flow(Context context, AttributeSet attributes) {
        super(context, attributes);
    }

    @Override
    protected void onMeasure(int widthSpec, int heightSpec) {
        measureChildren(widthSpec, MeasureSpec.makeMeasureSpec(0, MeasureSpec.UNSPECIFIED));
        int width = MeasureSpec.getSize(widthSpec);
        setMeasuredDimension(width, arrange(width, false));
    }

    @Override
    protected void onLayout(boolean changed, int left, int top, int right, int bottom) {
        arrange(right - left, true);
    }

    /** Returns the height needed. */
    private int arrange(int width, boolean place) {
        int x = 0;
        int y = 0;
        int bottom = 0;
        for (int i = 0; i < getChildCount(); i++) {
            View child = getChildAt(i);
            if (child.getVisibility() == GONE) {
                continue;
            }
            if (x > 0 && x + child.getMeasuredWidth() > width) {
                x = 0;
                y = bottom + gap;
            }
            if (place) {
                child.layout(x, y, x + child.getMeasuredWidth(), y + child.getMeasuredHeight());
            }
            x += child.getMeasuredWidth() + gap;
            bottom = Math.max(bottom, y + child.getMeasuredHeight());
        }
        return bottom;
    }
}
