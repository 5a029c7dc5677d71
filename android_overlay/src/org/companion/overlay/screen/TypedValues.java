package org.companion.overlay.screen;

import android.graphics.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.protocol.Node.Flag;

/** A tree with its typed values taken out, and the places where they show. */
record TypedValues(List<Node> nodes, List<Rect> places) {
    /** Shorter values match the app's own words by chance, so they are sought only in their field. */
    private static final int MIN_ECHO_CHARS = 3;

    /** Mirrors companion/core/system_windows.py. */
    private static final List<String> ADDRESS_BAR_IDS = List.of(
            "url_bar",
            "mozac_browser_toolbar_url_view",
            "mozac_browser_toolbar_origin_view",
            "location_bar_edit_text",
            "custom_tab_toolbar_url_bar_text",
            "url_field",
            "omnibarTextInput");
    private static final Pattern ADDRESS_BAR =
            Pattern.compile(".*:id/(" + String.join("|", ADDRESS_BAR_IDS) + ")");
    private static final Pattern HOST = Pattern.compile(
            "(?:https?://)?((?:[\\p{L}\\p{N}-]{1,63}\\.){1,8}[\\p{L}\\p{N}-]{2,63})(?:[:/?#][^@\\s]*)?");

    static TypedValues removeFrom(List<Node> tree) {
        List<String> echoes = new ArrayList<>();
        for (Node node : tree) {
            String value = node.text().trim();
            if (node.is(Flag.FILLED) && value.length() >= MIN_ECHO_CHARS && host(node).isEmpty()) {
                echoes.add(value);
            }
        }
        echoes.sort((one, other) -> other.length() - one.length());

        TypedValues result = new TypedValues(new ArrayList<>(), new ArrayList<>());
        String[] enclosing = new String[tree.size()];
        for (int i = 0; i < tree.size(); i++) {
            Node node = tree.get(i);
            boolean filled = node.is(Flag.FILLED);
            String value = filled ? node.text().trim() : node.parent() < 0 ? "" : enclosing[node.parent()];
            enclosing[i] = value;
            // Web pages repeat a field's value, or each line of it, in its children.
            boolean repeats = !value.isEmpty() && value.contains(node.text().trim());
            Node clean = node.withWords(
                    filled ? host(node) : repeats ? "" : without(node.text(), value, echoes),
                    without(node.hint(), value, echoes),
                    without(node.description(), value, echoes));
            result.nodes.add(clean);
            // The next key press may land in the focused field before a picture is taken.
            if (filled || !clean.equals(node) || node.is(Flag.EDITABLE) && node.is(Flag.FOCUSED)) {
                result.places.add(node.box());
            }
        }
        return result;
    }

    /** The host in a browser's idle address bar, which the cards name. Empty for any other field. */
    private static String host(Node node) {
        if (node.is(Flag.FOCUSED) || !ADDRESS_BAR.matcher(node.resourceId()).matches()) {
            return "";
        }
        Matcher address = HOST.matcher(node.text());
        return address.matches() ? address.group(1) : "";
    }

    private static String without(String text, String ownValue, List<String> echoes) {
        for (String echo : echoes) {
            text = withoutWord(text, echo);
        }
        return withoutWord(text, ownValue);
    }

    /** Whole words only: typing "Ema" must not spoil the label "Email". */
    private static String withoutWord(String text, String value) {
        int start = value.isEmpty() ? -1 : text.indexOf(value);
        while (start >= 0) {
            int end = start + value.length();
            if (!joinsWord(text, start - 1) && !joinsWord(text, end)) {
                text = text.substring(0, start) + "…" + text.substring(end);
            }
            start = text.indexOf(value, start + 1);
        }
        return text;
    }

    private static boolean joinsWord(String text, int index) {
        return index >= 0 && index < text.length()
                && Character.isLetterOrDigit(text.charAt(index))
                && !Character.isIdeographic(text.charAt(index));
    }
}
