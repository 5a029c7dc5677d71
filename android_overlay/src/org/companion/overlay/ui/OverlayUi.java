package org.companion.overlay.ui;

import static android.view.WindowManager.LayoutParams.FLAG_ALT_FOCUSABLE_IM;
import static android.view.WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE;
import static android.view.WindowManager.LayoutParams.FLAG_NOT_TOUCHABLE;
import static java.util.stream.Collectors.toList;

import android.content.Context;
import android.graphics.Rect;
import android.os.SystemClock;
import android.view.ContextThemeWrapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.companion.overlay.R;
import org.companion.overlay.protocol.FromPhone.Action;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.protocol.Overlay;
import org.companion.overlay.protocol.Screen;
import org.companion.overlay.screen.Displays;

/** The three windows: marks that take no touch, the chip, and the sheet that the chip opens. */
public final class OverlayUi {
    /** What we have stopped drawing may be on the display for a few more frames. */
    private static final long LINGER_MS = 150;

    public interface Events {
        void onSheet(boolean open);

        void onAction(Action action, String app, String dataType);
    }

    private final Context service;
    private final Events events;
    private final Pane marksPane;
    private final Pane chipPane;
    private final Pane sheetPane;
    private final Chip chip;

    private Overlay overlay;
    private Screen screen;
    private boolean screenIsCurrent;
    private boolean paused;
    private MarksView marks;
    private Sheet sheet;
    private List<Rect> lingering = List.of();
    private long lingersUntil;

    public OverlayUi(Context service, Events events) {
        this.service = service;
        this.events = events;
        marksPane = new Pane(service, R.string.marks_window, FLAG_NOT_TOUCHABLE | FLAG_NOT_FOCUSABLE);
        chipPane = new Pane(service, R.string.app_name, FLAG_NOT_FOCUSABLE);
        // It takes the focus, for Back and TalkBack, but leaves the keyboard as it is.
        sheetPane = new Pane(service, R.string.app_name, FLAG_ALT_FOCUSABLE_IM);
        chip = new Chip(chipPane, this::openSheet);
    }

    public void show(Overlay newOverlay, Screen over) {
        if (newOverlay.state() == Overlay.State.SKIPPED) {
            clear();
            return;
        }
        overlay = newOverlay;
        screen = over;
        screenIsCurrent = true;
        paused = false;
        redraw();
    }

    public void showPaused() {
        overlay = null;
        paused = true;
        redraw();
    }

    /** The chip stays through a scroll, where it would otherwise blink. */
    public void clearMarks() {
        screenIsCurrent = false;
        redraw();
    }

    public void clear() {
        dismissSheet();
        overlay = null;
        screen = null;
        paused = false;
        redraw();
    }

    public void conceal(boolean hidden) {
        List.of(marksPane, chipPane, sheetPane).forEach(pane -> pane.conceal(hidden));
    }

    public List<Rect> markedBoxes() {
        return drawnMarks().stream().map(Overlay.Mark::box).collect(toList());
    }

    /** Every stroke, badge and chip that a screenshot taken now could show. */
    public List<Rect> painted() {
        List<Rect> boxes = paintedNow();
        if (SystemClock.uptimeMillis() < lingersUntil) {
            boxes.addAll(lingering);
        }
        return boxes;
    }

    private List<Rect> paintedNow() {
        List<Rect> boxes = new ArrayList<>(chip.painted());
        if (marks != null) {
            boxes.addAll(marks.painted());
        }
        return boxes;
    }

    private void redraw() {
        List<Rect> old = paintedNow();
        if (!old.isEmpty()) {
            lingering = old;
            lingersUntil = SystemClock.uptimeMillis() + LINGER_MS;
        }
        // A new context each time follows dark mode and the font size.
        Context context = new ContextThemeWrapper(service, R.style.Companion);
        ChipLook look = paused ? ChipLook.paused(context) : ChipLook.of(context, overlay);
        // Windows stack in the order added, so the marks' comes first and stays, even when empty.
        if (overlay == null || look == null && sheet == null) {
            marksPane.remove();
            marks = null;
        } else if (marks == null) {
            marks = new MarksView(context);
            marksPane.show(marks, screen.geometry().box());
        }
        chip.show(context, sheet == null ? look : null, chipArea(), controls());
        if (marks != null) {
            marks.show(drawnMarks(), screen, Displays.safeArea(service), chip.place());
        }
        if (sheet != null) {
            sheet.show(overlay);
        }
    }

    private List<Overlay.Mark> drawnMarks() {
        return overlay != null && screenIsCurrent ? overlay.unfolded() : List.of();
    }

    private Rect chipArea() {
        Rect area = Displays.safeArea(service);
        if (overlay != null && screen.keyboard() != null && screen.keyboard().top > area.height() / 4) {
            area.bottom = Math.min(area.bottom, screen.keyboard().top);
        }
        return area;
    }

    /** A map or a page that takes taps anywhere can spare a corner. */
    private List<Rect> controls() {
        return overlay == null ? List.of() : screen.nodes().stream()
                .filter(node -> node.is(Node.Flag.CLICKABLE) && node.box().height() < screen.geometry().height() / 4)
                .map(Node::box)
                .collect(toList());
    }

    private void openSheet() {
        if (sheet != null || overlay == null && !paused) {
            return;
        }
        sheet = new Sheet(new ContextThemeWrapper(service, R.style.Companion), this::closeSheet, this::act);
        redraw();
        sheetPane.show(sheet, Displays.geometry(service).box());
        events.onSheet(true);
    }

    private void closeSheet() {
        dismissSheet();
        redraw();
    }

    private void dismissSheet() {
        if (sheet == null) {
            return;
        }
        Set<String> read = sheet.readTypes();
        sheetPane.remove();
        sheet = null;
        if (overlay != null) {
            overlay = overlay.folding(read);
            if (overlay.app() != null) {
                read.forEach(dataType -> events.onAction(Action.READ, overlay.app(), dataType));
            }
        }
        events.onSheet(false);
    }

    private void act(Action action, String dataType) {
        if (sheet == null) {
            return;
        }
        String app = overlay == null ? null : overlay.app();
        if (action == Action.HIDE_TYPE) {
            overlay = overlay.hiding(dataType);
            if (overlay.cards().isEmpty()) {
                dismissSheet();
            }
            redraw();
        } else if (action != Action.SHOW_TYPE) { // that one waits for the desktop to send the card
            clear();
        }
        events.onAction(action, app, dataType);
    }
}
