package org.companion.overlay.ui;

import static java.util.stream.Collectors.toList;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.RectF;
import android.graphics.Typeface;
import android.text.TextPaint;
import android.text.TextUtils;
import android.view.View;
import java.util.ArrayList;
import java.util.List;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.protocol.Overlay.Mark;
import org.companion.overlay.protocol.Screen;

/** Thin outlines, each with a badge that names its type. */
final class MarksView extends View {
    /** Larger badges would hide the app. The sheet follows the font size in full. */
    private static final float MAX_FONT_SCALE = 1.3f;

    private record Placed(Mark mark, Rect outline, Rect badge, String label) {}

    private final float dp = getResources().getDisplayMetrics().density;
    private final Paint shape = new Paint(Paint.ANTI_ALIAS_FLAG);
    private final TextPaint text = new TextPaint(Paint.ANTI_ALIAS_FLAG);
    private final int[] origin = new int[2];
    private final List<Placed> placed = new ArrayList<>();
    private List<Rect> above = List.of();

    MarksView(Context context) {
        super(context);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_NO);
        text.setTypeface(Typeface.create("sans-serif-medium", Typeface.NORMAL));
        text.setTextSize(11 * dp * Math.min(getResources().getConfiguration().fontScale, MAX_FONT_SCALE));
        text.setTextAlign(Paint.Align.CENTER);
    }

    void show(List<Mark> marks, Screen screen, Rect safeArea, Rect chip) {
        placed.clear();
        invalidate();
        if (marks.isEmpty()) {
            return;
        }
        above = screen.above();
        List<Rect> taken = new ArrayList<>(above);
        taken.add(chip);
        List<Rect> content = screen.content().stream().map(Node::box).collect(toList());
        marks.forEach(mark -> content.add(mark.box()));
        Rect area = new Rect(safeArea);
        area.inset(px(2), 0);
        MarkLayout layout = new MarkLayout(area, content, taken, px(3));
        Rect display = screen.geometry().box();
        display.inset(px(1), px(1));
        for (Mark mark : marks) {
            Rect outline = new Rect(mark.box());
            // A field or button has padding of its own, and often a border that ours should replace.
            int margin = outline.height() >= px(44) ? 0 : px(4);
            outline.inset(-margin, -margin);
            if (mark.box().isEmpty() || !outline.intersect(display)
                    || above.stream().anyMatch(window -> window.contains(mark.box()))) {
                continue;
            }
            String label = TextUtils.ellipsize(mark.label(), text, 120 * dp, TextUtils.TruncateAt.END).toString();
            Rect badge = layout.placeBadge(outline, mark.icon(),
                    Math.round(text.measureText(label) + 14 * dp), Math.round(text.getTextSize() + 6 * dp));
            placed.add(new Placed(mark, outline, badge, label));
        }
    }

    /** Only the strokes, corners and badges: what is inside a mark can still be read. */
    List<Rect> painted() {
        List<Rect> boxes = new ArrayList<>();
        int stroke = px(1.5f) + 1;
        for (Placed each : placed) {
            Rect o = new Rect(each.outline);
            o.inset(-stroke, -stroke);
            int side = 2 * stroke;
            int corner = Math.round(radius(each.outline)) + stroke;
            boxes.add(new Rect(o.left, o.top, o.right, o.top + side));
            boxes.add(new Rect(o.left, o.bottom - side, o.right, o.bottom));
            boxes.add(new Rect(o.left, o.top, o.left + side, o.bottom));
            boxes.add(new Rect(o.right - side, o.top, o.right, o.bottom));
            for (int x : new int[] {o.left, o.right - corner}) {
                for (int y : new int[] {o.top, o.bottom - corner}) {
                    boxes.add(new Rect(x, y, x + corner, y + corner));
                }
            }
            Rect badge = new Rect(each.badge);
            badge.inset(-px(1) - 1, -px(1) - 1);
            boxes.add(badge);
        }
        return boxes;
    }

    @Override
    protected void onDraw(Canvas canvas) {
        // Some builds shift the window despite its flags.
        getLocationOnScreen(origin);
        canvas.translate(-origin[0], -origin[1]);
        above.forEach(canvas::clipOutRect);
        shape.setStyle(Paint.Style.STROKE);
        for (Placed each : placed) {
            shape.setStrokeWidth(3 * dp);
            draw(canvas, each.outline, 0, radius(each.outline), rim(each.mark));
            shape.setStrokeWidth(1.75f * dp);
            draw(canvas, each.outline, 0, radius(each.outline), each.mark.color());
        }
        shape.setStyle(Paint.Style.FILL);
        for (Placed each : placed) {
            draw(canvas, each.badge, 0.75f * dp, each.badge.height(), rim(each.mark));
            draw(canvas, each.badge, 0, each.badge.height(), each.mark.color());
            text.setColor(each.mark.ink());
            float baseline = each.badge.exactCenterY() - (text.ascent() + text.descent()) / 2;
            canvas.drawText(each.label, each.badge.exactCenterX(), baseline, text);
        }
    }

    private void draw(Canvas canvas, Rect box, float grow, float radius, int color) {
        RectF grown = new RectF(box);
        grown.inset(-grow, -grow);
        float round = Math.min(radius, grown.height() / 2);
        shape.setColor(color);
        canvas.drawRoundRect(grown, round, round, shape);
    }

    /** A pale rim keeps the darkest colours visible over a dark app. */
    private static int rim(Mark mark) {
        return Color.luminance(mark.color()) < 0.1f ? 0xB3FFFFFF : 0x33FFFFFF;
    }

    private float radius(Rect outline) {
        return Math.min(10 * dp, Math.min(outline.width(), outline.height()) / 4f);
    }

    private int px(float dps) {
        return Math.round(dps * dp);
    }
}
