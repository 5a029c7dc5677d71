package org.companion.overlay.ui;

import static java.util.stream.Collectors.joining;

import android.content.Context;
import org.companion.overlay.R;
import org.companion.overlay.protocol.Overlay;

/** What the chip shows and says. It is quiet when there is nothing new to read. */
record ChipLook(int icon, String text, String spoken, boolean quiet) {
    static ChipLook paused(Context context) {
        return new ChipLook(R.drawable.pause, "", context.getString(R.string.chip_paused), true);
    }

    /** Null where the screen was read and there is nothing to tell: only then is there no chip. */
    static ChipLook of(Context context, Overlay overlay) {
        if (overlay == null || overlay.state() == Overlay.State.READ
                && overlay.cards().isEmpty() && overlay.hidden().isEmpty() && !overlay.policyChanged()) {
            return null;
        }
        int count = overlay.cards().size();
        String types = overlay.cards().stream().map(Overlay.Card::title).collect(joining(", "));
        String found = count == 0 ? "" : context.getResources().getQuantityString(R.plurals.chip_found, count, count, types);
        String hidden = overlay.hidden().stream()
                .map(type -> context.getString(R.string.is_hidden, type.title())).collect(joining(" "));
        String spoken = String.join(" ", context.getString(R.string.chip_name), found, hidden, caveat(context, overlay));
        if (overlay.policyChanged()) {
            String changed = context.getString(R.string.chip_changed);
            return new ChipLook(icon(overlay), changed, (spoken + " " + changed).replaceAll(" +", " "), false);
        }
        String text = count > 0 ? String.valueOf(count)
                : hidden.isEmpty() ? "" : context.getString(R.string.chip_hidden, overlay.hidden().size());
        return new ChipLook(icon(overlay), text, spoken.replaceAll(" +", " ").trim(), overlay.unfolded().isEmpty());
    }

    static int icon(Overlay overlay) {
        return switch (overlay.state()) {
            case UNREADABLE -> R.drawable.unreadable;
            case UNSUPPORTED_LANGUAGE -> R.drawable.language;
            case PARTIAL -> R.drawable.shield_half;
            default -> overlay.hasPolicy() ? R.drawable.shield : R.drawable.shield_question;
        };
    }

    private static String caveat(Context context, Overlay overlay) {
        return switch (overlay.state()) {
            case UNREADABLE -> context.getString(R.string.chip_unreadable);
            case UNSUPPORTED_LANGUAGE -> context.getString(R.string.chip_language);
            case PARTIAL -> context.getString(R.string.chip_partial);
            default -> overlay.hasPolicy() ? "" : context.getString(R.string.chip_no_policy);
        };
    }
}
