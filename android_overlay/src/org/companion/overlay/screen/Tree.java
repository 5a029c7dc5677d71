package org.companion.overlay.screen;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.protocol.Node.Flag;

/** A window's visible views in document order. It still holds typed values: see TypedValues. */
record Tree(List<Node> nodes, boolean truncated) {
    // Together these keep a screen under the JSON limit, even if every character needs an escape.
    static final int MAX_NODES = 5_000;
    private static final int MAX_CHARS = 400_000;
    private static final int MAX_CHARS_EACH = 1_000;
    private static final long MAX_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** A view whose children are being visited. Each is fetched in its turn, as it may cost a call. */
    private static final class Parent {
        final AccessibilityNodeInfo info;
        final int index;
        int nextChild;

        Parent(AccessibilityNodeInfo info, int index) {
            this.info = info;
            this.index = index;
        }
    }

    static Tree walk(AccessibilityNodeInfo root, Rect display) {
        long start = System.nanoTime();
        List<Node> nodes = new ArrayList<>(List.of(node(root, -1, display)));
        Deque<Parent> open = new ArrayDeque<>(List.of(new Parent(root, 0)));
        int chars = 0;
        while (!open.isEmpty()) {
            Parent parent = open.peek();
            if (parent.nextChild >= parent.info.getChildCount()) {
                open.pop();
                continue;
            }
            if (nodes.size() >= MAX_NODES || chars > MAX_CHARS || System.nanoTime() - start > MAX_NANOS) {
                return new Tree(nodes, true);
            }
            AccessibilityNodeInfo child = parent.info.getChild(parent.nextChild++);
            if (child != null && child.isVisibleToUser()) {
                Node node = node(child, parent.index, display);
                open.push(new Parent(child, nodes.size()));
                nodes.add(node);
                chars += length(node);
            }
        }
        return new Tree(nodes, false);
    }

    private static Node node(AccessibilityNodeInfo info, int parent, Rect display) {
        Rect box = new Rect();
        info.getBoundsInScreen(box);
        if (!box.intersect(display)) {
            box.setEmpty();
        }
        String className = clip(info.getClassName());
        String text = clip(info.getText());
        String hint = clip(info.getHintText());
        // A disabled field is not "editable", but still shows what was typed.
        boolean field = info.isEditable() || info.isPassword()
                || className.contains("EditText") || className.contains("AutoComplete");
        if (field && (info.isShowingHintText() || text.equals(hint))) {
            hint = hint.isEmpty() ? text : hint;
            text = "";
        }
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        set(flags, Flag.EDITABLE, field);
        set(flags, Flag.FILLED, field && !text.isEmpty());
        set(flags, Flag.PASSWORD, info.isPassword());
        set(flags, Flag.CLICKABLE, info.isClickable());
        set(flags, Flag.SCROLLABLE, info.isScrollable());
        set(flags, Flag.FOCUSED, info.isFocused());
        return new Node(box, parent, className, clip(info.getPackageName()),
                clip(info.getViewIdResourceName()), text, hint, clip(info.getContentDescription()),
                info.getInputType(), flags);
    }

    private static void set(Set<Flag> flags, Flag flag, boolean on) {
        if (on) {
            flags.add(flag);
        }
    }

    private static int length(Node node) {
        return node.className().length() + node.packageName().length() + node.resourceId().length()
                + node.text().length() + node.hint().length() + node.description().length();
    }

    private static String clip(CharSequence text) {
        return text == null ? "" : text.subSequence(0, Math.min(text.length(), MAX_CHARS_EACH)).toString();
    }
}
