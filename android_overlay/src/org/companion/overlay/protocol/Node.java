package org.companion.overlay.protocol;

import android.graphics.Rect;
import java.util.Set;

/** One view. Mirrors companion/core/screen.py; `parent` indexes the same list, or is -1. */
public record Node(
        Rect box,
        int parent,
        String className,
        String packageName,
        String resourceId,
        String text,
        String hint,
        String description,
        int inputType,
        Set<Flag> flags) {
    public enum Flag { EDITABLE, FILLED, PASSWORD, CLICKABLE, SCROLLABLE, FOCUSED }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    /** Whether this is something to read or fill in, rather than layout. */
    public boolean isContent() {
        return is(Flag.EDITABLE) || !text.isEmpty() || !hint.isEmpty() || !description.isEmpty();
    }

    public Node withWords(String newText, String newHint, String newDescription) {
        return new Node(box, parent, className, packageName, resourceId,
                newText, newHint, newDescription, inputType, flags);
    }
}
