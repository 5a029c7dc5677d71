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

/** Thin outlines, each with badges that name its types. */
final class MarksView extends View {
    /** Larger badges would hide the app. The sheet follows the font size in full. */
    private static final float MAX_FONT_SCALE = 1.3f;

    private record Outline(Mark mark, Rect box) {}

    private record Badge(Mark mark, Rect box, String label) {}

    private final float dp = getResources().getDisplayMetrics().density;
    private final Paint shape = new Paint(Paint.ANTI_ALIAS_FLAG);
    private final TextPaint text = new TextPaint(Paint.ANTI_ALIAS_FLAG);
    private final int[] origin = new int[2];
    private final List<Outline> outlines = new ArrayList<>();
    private final List<Badge> badges = new ArrayList<>();
    private List<Rect> above = List.of();

    MarksView(Context context) {
        super(context);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_NO);
        text.setTypeface(Typeface.create("sans-serif-medium", Typeface.NORMAL));
        text.setTextSize(11 * dp * Math.min(getResources().getConfiguration().fontScale, MAX_FONT_SCALE));
        text.setTextAlign(Paint.Align.CENTER);
    }

    void show(List<Mark> marks, Screen screen, Rect safeArea, Rect chip) {
        outlines.clear();
        badges.clear();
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
        for (MarkGroup group : MarkGroup.of(marks)) {
            Rect outline = new Rect(group.box());
            // A field or button has padding of its own, and often a border that ours should replace.
            int margin = outline.height() >= px(44) ? 0 : px(4);
            outline.inset(-margin, -margin);
            if (group.box().isEmpty() || !outline.intersect(display)
                    || above.stream().anyMatch(window -> window.contains(group.box()))) {
                continue;
            }
            List<Badge> row = sideBySide(group.marks(), area.width());
            Rect size = new Rect();
            row.forEach(badge -> size.union(badge.box));
            Rect place = layout.placeBadges(outline, group.first().icon(), size.width(), size.height());
            row.forEach(badge -> badge.box.offset(place.left, place.top));
            outlines.add(new Outline(group.first(), outline));
            badges.addAll(row);
        }
    }

    /** From the origin rightwards, and on a further line where `maxWidth` runs out. */
    private List<Badge> sideBySide(List<Mark> marks, int maxWidth) {
        List<Badge> row = new ArrayList<>();
        int height = Math.round(text.getTextSize() + 6 * dp);
        int left = 0;
        int top = 0;
        for (Mark mark : marks) {
            String label = TextUtils.ellipsize(mark.label(), text, 120 * dp, TextUtils.TruncateAt.END).toString();
            int width = Math.round(text.measureText(label) + 14 * dp);
            if (left + width > maxWidth) {
                left = 0;
                top += height + px(3);
            }
            row.add(new Badge(mark, new Rect(left, top, left + width, top + height), label));
            left += width + px(3);
        }
        return row;
    }

    /** Only the strokes, corners and badges: what is inside a mark can still be read. */
    List<Rect> painted() {
        List<Rect> boxes = new ArrayList<>();
        int stroke = px(1.5f) + 1;
        for (Outline each : outlines) {
            Rect o = new Rect(each.box);
            o.inset(-stroke, -stroke);
            int side = 2 * stroke;
            int corner = Math.round(radius(each.box)) + stroke;
            boxes.add(new Rect(o.left, o.top, o.right, o.top + side));
            boxes.add(new Rect(o.left, o.bottom - side, o.right, o.bottom));
            boxes.add(new Rect(o.left, o.top, o.left + side, o.bottom));
            boxes.add(new Rect(o.right - side, o.top, o.right, o.bottom));
            for (int x : new int[] {o.left, o.right - corner}) {
                for (int y : new int[] {o.top, o.bottom - corner}) {
                    boxes.add(new Rect(x, y, x + corner, y + corner));
                }
            }
        }
        for (Badge each : badges) {
            Rect badge = new Rect(each.box);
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
        for (Outline each : outlines) {
            shape.setStrokeWidth(3 * dp);
            draw(canvas, each.box, 0, radius(each.box), rim(each.mark));
            shape.setStrokeWidth(1.75f * dp);
            draw(canvas, each.box, 0, radius(each.box), each.mark.color());
        }
        shape.setStyle(Paint.Style.FILL);
        for (Badge each : badges) {
            draw(canvas, each.box, 0.75f * dp, each.box.height(), rim(each.mark));
            draw(canvas, each.box, 0, each.box.height(), each.mark.color());
            text.setColor(each.mark.ink());
            float baseline = each.box.exactCenterY() - (text.ascent() + text.descent()) / 2;
            canvas.drawText(each.label, each.box.exactCenterX(), baseline, text);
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
