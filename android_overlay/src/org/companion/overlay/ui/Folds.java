package org.companion.overlay.ui;

import android.view.View;
import java.util.HashMap;
import java.util.Map;
import org.companion.overlay.R;

/** Parts of the sheet that open on a tap. What the user opened stays so when the sheet is filled again. */
final class Folds {
    private final Map<String, Boolean> chosen = new HashMap<>();

    /** `fold` holds the views `head`, `arrow` and `folded`. */
    void attach(View fold, String key, boolean openAtFirst) {
        set(fold, chosen.getOrDefault(key, openAtFirst));
        fold.findViewById(R.id.head).setOnClickListener(head -> {
            boolean open = fold.findViewById(R.id.folded).getVisibility() != View.VISIBLE;
            chosen.put(key, open);
            set(fold, open);
        });
    }

    private static void set(View fold, boolean open) {
        fold.findViewById(R.id.folded).setVisibility(open ? View.VISIBLE : View.GONE);
        fold.findViewById(R.id.arrow).setRotation(open ? 180 : 0);
        fold.findViewById(R.id.head)
                .setStateDescription(fold.getContext().getString(open ? R.string.expanded : R.string.collapsed));
    }
}
