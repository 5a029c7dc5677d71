package org.companion.overlay.ui;

import android.content.Context;
import android.graphics.Rect;
import android.os.Bundle;
import android.view.LayoutInflater;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewConfiguration;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.widget.Button;
import android.widget.TextView;
import java.util.List;
import org.companion.overlay.R;

/** The floating count. It can be dragged, and comes to rest at the nearer side. */
final class Chip extends View.AccessibilityDelegate implements View.OnTouchListener {
    private static final float USUAL_HEIGHT = 0.7f;

    private final Pane pane;
    private final Runnable onTap;
    private final Rect place = new Rect();
    private View view;
    private Rect area;
    private boolean onRight = true;
    /** From 0 at the top to 1 at the bottom, so that it suits either rotation. */
    private float height = USUAL_HEIGHT;
    private boolean placedByUser;

    private Rect dragStart;
    private float downX;
    private float downY;
    private boolean dragging;

    Chip(Pane pane, Runnable onTap) {
        this.pane = pane;
        this.onTap = onTap;
    }

    void show(Context context, ChipLook look, Rect within, List<Rect> controls) {
        if (look == null) {
            remove();
            return;
        }
        boolean appearing = view == null;
        if (appearing) {
            view = LayoutInflater.from(context).inflate(R.layout.chip, null);
            view.setOnClickListener(chip -> onTap.run());
            view.setOnTouchListener(this);
            view.setAccessibilityDelegate(this);
        }
        area = within;
        view.setContentDescription(look.spoken());
        TextView label = view.findViewById(R.id.count);
        label.setText(look.text());
        label.setActivated(!look.quiet());
        label.setCompoundDrawablesRelativeWithIntrinsicBounds(look.icon(), 0, 0, 0);
        label.setCompoundDrawablePadding(look.text().isEmpty() ? 0 : label.getPaddingStart() / 2);
        view.measure(View.MeasureSpec.UNSPECIFIED, View.MeasureSpec.UNSPECIFIED);
        if (appearing && !placedByUser) {
            height = clearHeight(controls);
        }
        if (!dragging) {
            rest();
        }
    }

    /** The height nearest the usual one at which the chip covers no control. */
    private float clearHeight(List<Rect> controls) {
        for (int step = 0; step < 100; step++) {
            float tried = USUAL_HEIGHT + (step % 2 == 0 ? step : -step) / 200f;
            Rect there = placeAt(tried);
            there.inset(view.getPaddingLeft() / 2, view.getPaddingTop() / 2);
            if (tried < 1 && controls.stream().noneMatch(control -> Rect.intersects(control, there))) {
                return tried;
            }
        }
        return USUAL_HEIGHT;
    }

    private Rect placeAt(float atHeight) {
        Rect there = new Rect(0, 0, view.getMeasuredWidth(), view.getMeasuredHeight());
        there.offsetTo(onRight ? area.right - there.width() : area.left,
                area.top + Math.round(atHeight * (area.height() - there.height())));
        return there;
    }

    void remove() {
        pane.remove();
        view = null;
        dragging = false;
    }

    List<Rect> painted() {
        return view == null ? List.of() : List.of(new Rect(place));
    }

    /** Where it last was. Badges avoid it even while the sheet hides it, so that they do not jump. */
    Rect place() {
        return place;
    }

    private void rest() {
        place.set(placeAt(height));
        // Otherwise a drag from the edge is the Back gesture.
        view.setSystemGestureExclusionRects(List.of(new Rect(0, 0, place.width(), place.height())));
        pane.show(view, place);
    }

    private void moveTo(float left, float top) {
        place.offsetTo(
                Math.max(area.left, Math.min(Math.round(left), area.right - place.width())),
                Math.max(area.top, Math.min(Math.round(top), area.bottom - place.height())));
        pane.show(view, place);
    }

    @Override
    public boolean onTouch(View touched, MotionEvent event) {
        if (touched != view) {
            return false;
        }
        float dx = event.getRawX() - downX;
        float dy = event.getRawY() - downY;
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN -> {
                downX = event.getRawX();
                downY = event.getRawY();
                dragStart = new Rect(place);
            }
            case MotionEvent.ACTION_MOVE -> {
                dragging |= Math.hypot(dx, dy) > ViewConfiguration.get(view.getContext()).getScaledTouchSlop();
                if (dragging) {
                    moveTo(dragStart.left + dx, dragStart.top + dy);
                }
            }
            case MotionEvent.ACTION_UP, MotionEvent.ACTION_CANCEL -> {
                if (dragging) {
                    dragging = false;
                    placedByUser = true;
                    onRight = place.centerX() > area.centerX();
                    height = (float) (place.top - area.top) / Math.max(1, area.height() - place.height());
                    rest();
                } else if (event.getActionMasked() == MotionEvent.ACTION_UP) {
                    view.performClick();
                }
            }
            default -> {}
        }
        return true;
    }

    @Override
    public void onInitializeAccessibilityNodeInfo(View host, AccessibilityNodeInfo info) {
        super.onInitializeAccessibilityNodeInfo(host, info);
        info.setClassName(Button.class.getName());
        info.addAction(new AccessibilityAction(R.id.move_chip, host.getContext().getString(R.string.move_chip)));
    }

    /** TalkBack users cannot drag, so an action takes the chip round the four corners. */
    @Override
    public boolean performAccessibilityAction(View host, int action, Bundle arguments) {
        if (action != R.id.move_chip || host != view) {
            return super.performAccessibilityAction(host, action, arguments);
        }
        boolean low = height > 0.5f;
        height = onRight ? 0.85f : 0.15f;
        onRight = !low;
        placedByUser = true;
        rest();
        return true;
    }
}
