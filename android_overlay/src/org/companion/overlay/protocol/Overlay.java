package org.companion.overlay.protocol;

import static java.util.stream.Collectors.toList;

import android.graphics.Rect;
import java.util.List;
import java.util.Set;
import org.json.JSONException;

/** Marks and cards, already worded and coloured. Mirrors companion/core/overlay.py. */
public record Overlay(
        String app,
        State state,
        List<Mark> marks,
        List<Card> cards,
        boolean hasPolicy,
        List<String> notices,
        List<Fact> rights,
        String source) {
    // Anything past these is left out, so that no overlay can freeze the phone.
    public static final int MAX_MARKS = 100;
    static final int MAX_CARDS = 12;
    static final int MAX_LINES = 8;
    static final int MAX_RUNS = 200;

    public enum State { READ, PARTIAL, UNREADABLE, UNSUPPORTED_LANGUAGE, SKIPPED }

    public record Mark(
            String dataType, boolean icon, Rect box, String label, int color, int ink, boolean folded) {
        Mark fold() {
            return new Mark(dataType, icon, box, label, color, ink, true);
        }
    }

    public record Card(
            String dataType,
            String title,
            int color,
            int ink,
            String summary,
            List<Quote> quotes,
            List<Fact> facts) {}

    public record Quote(
            List<Run> runs, String lead, String section, String plain, List<String> badges) {}

    public record Run(String text, boolean bold) {}

    public record Fact(String label, String text) {}

    public List<Mark> unfolded() {
        return marks.stream().filter(mark -> !mark.folded).collect(toList());
    }

    public Overlay without(String dataType) {
        return with(
                marks.stream().filter(mark -> !mark.dataType.equals(dataType)).collect(toList()),
                cards.stream().filter(card -> !card.dataType.equals(dataType)).collect(toList()));
    }

    public Overlay folding(Set<String> dataTypes) {
        return with(
                marks.stream()
                        .map(mark -> dataTypes.contains(mark.dataType) ? mark.fold() : mark)
                        .collect(toList()),
                cards);
    }

    private Overlay with(List<Mark> newMarks, List<Card> newCards) {
        return new Overlay(app, state, newMarks, newCards, hasPolicy, notices, rights, source);
    }

    static Overlay parse(Fields fields) throws JSONException {
        return new Overlay(
                fields.textOrNull("app"),
                state(fields.text("state")),
                fields.objects("marks", MAX_MARKS, Overlay::mark),
                fields.objects("cards", MAX_CARDS, Overlay::card),
                fields.flag("has_policy", false),
                fields.texts("notices", MAX_LINES),
                fields.objects("rights", MAX_LINES, Overlay::fact),
                fields.textOrNull("source"));
    }

    private static State state(String name) throws JSONException {
        for (State state : State.values()) {
            if (FromPhone.wireName(state).equals(name)) {
                return state;
            }
        }
        throw new JSONException("Unknown state");
    }

    private static Mark mark(Fields fields) throws JSONException {
        return new Mark(
                fields.text("data_type"),
                fields.text("kind").equals("icon"),
                fields.box("box"),
                fields.text("label"),
                fields.color("color"),
                fields.color("ink"),
                fields.flag("folded", false));
    }

    private static Card card(Fields fields) throws JSONException {
        return new Card(
                fields.text("data_type"),
                fields.text("title"),
                fields.color("color"),
                fields.color("ink"),
                fields.text("summary"),
                fields.objects("quotes", MAX_LINES, Overlay::quote),
                fields.objects("facts", MAX_LINES, Overlay::fact));
    }

    private static Quote quote(Fields fields) throws JSONException {
        return new Quote(
                fields.objects("runs", MAX_RUNS, run -> new Run(run.text("text"), run.flag("bold", false))),
                fields.textOrNull("lead"),
                fields.textOrNull("section"),
                fields.textOrNull("plain"),
                fields.texts("badges", MAX_LINES));
    }

    private static Fact fact(Fields fields) throws JSONException {
        return new Fact(fields.text("label"), fields.text("text"));
    }
}
