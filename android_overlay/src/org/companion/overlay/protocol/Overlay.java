package org.companion.overlay.protocol;

import static java.util.stream.Collectors.toList;

import android.graphics.Rect;
import java.util.ArrayList;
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
        List<Answer> glance,
        List<Quote> choices,
        String source,
        boolean policyChanged,
        List<Hidden> hidden) {
    // Anything past these is left out, so that no overlay can freeze the phone.
    public static final int MAX_MARKS = 100;
    static final int MAX_CARDS = 32;
    static final int MAX_LINES = 8;
    static final int MAX_ANSWERS = 12;
    static final int MAX_RUNS = 200;

    public enum State { READ, PARTIAL, UNREADABLE, UNSUPPORTED_LANGUAGE, SKIPPED }

    public enum Tone { CONCERNING, NEUTRAL, REASSURING, UNKNOWN }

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
            List<Line> lines,
            List<Answer> answers,
            List<Quote> moreQuotes) {}

    public record Answer(String text, Tone tone, List<Quote> quotes) {}

    public record Quote(
            List<Run> runs,
            String lead,
            String section,
            String plain,
            List<String> badges,
            String label,
            List<Link> links) {}

    public record Run(String text, boolean bold) {}

    public record Link(String label, String url) {
        /** Any other scheme could make another app act, or show a file of this phone. */
        boolean isWebOrMail() {
            return url.startsWith("https://") || url.startsWith("http://") || url.startsWith("mailto:");
        }
    }

    public record Line(String label, String text, boolean opensSettings) {}

    /** A type that is on the screen, but has no mark or card because the user hid it. */
    public record Hidden(String dataType, String title) {}

    public List<Mark> unfolded() {
        return marks.stream().filter(mark -> !mark.folded).collect(toList());
    }

    public Overlay hiding(String dataType) {
        List<Hidden> nowHidden = new ArrayList<>(hidden);
        cards.stream().filter(card -> card.dataType.equals(dataType))
                .forEach(card -> nowHidden.add(new Hidden(dataType, card.title)));
        return with(
                marks.stream().filter(mark -> !mark.dataType.equals(dataType)).collect(toList()),
                cards.stream().filter(card -> !card.dataType.equals(dataType)).collect(toList()),
                nowHidden);
    }

    public Overlay folding(Set<String> dataTypes) {
        return with(
                marks.stream()
                        .map(mark -> dataTypes.contains(mark.dataType) ? mark.fold() : mark)
                        .collect(toList()),
                cards,
                hidden);
    }

    private Overlay with(List<Mark> newMarks, List<Card> newCards, List<Hidden> newHidden) {
        return new Overlay(
                app, state, newMarks, newCards, hasPolicy, notices, glance, choices, source, policyChanged, newHidden);
    }

    static Overlay parse(Fields fields) throws JSONException {
        return new Overlay(
                fields.textOrNull("app"),
                named(State.values(), fields.text("state")),
                fields.objects("marks", MAX_MARKS, Overlay::mark),
                fields.objects("cards", MAX_CARDS, Overlay::card),
                fields.flag("has_policy", false),
                fields.texts("notices", MAX_LINES),
                fields.objects("glance", MAX_ANSWERS, Overlay::answer),
                fields.objects("choices", MAX_LINES, Overlay::quote),
                fields.textOrNull("source"),
                fields.flag("policy_changed", false),
                fields.objects("hidden", MAX_CARDS, type -> new Hidden(type.text("data_type"), type.text("title"))));
    }

    private static <T extends Enum<T>> T named(T[] values, String name) throws JSONException {
        for (T value : values) {
            if (FromPhone.wireName(value).equals(name)) {
                return value;
            }
        }
        throw new JSONException("Unknown value");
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
                fields.objects("facts", MAX_LINES, Overlay::line),
                fields.objects("answers", MAX_ANSWERS, Overlay::answer),
                fields.objects("more_quotes", MAX_LINES, Overlay::quote));
    }

    private static Answer answer(Fields fields) throws JSONException {
        return new Answer(
                fields.text("text"),
                named(Tone.values(), fields.text("tone")),
                fields.objects("quotes", MAX_LINES, Overlay::quote));
    }

    private static Quote quote(Fields fields) throws JSONException {
        return new Quote(
                fields.objects("runs", MAX_RUNS, run -> new Run(run.text("text"), run.flag("bold", false))),
                fields.textOrNull("lead"),
                fields.textOrNull("section"),
                fields.textOrNull("plain"),
                fields.texts("badges", MAX_LINES),
                fields.textOrNull("label"),
                fields.objects("links", MAX_LINES, link -> new Link(link.text("label"), link.text("url")))
                        .stream().filter(Link::isWebOrMail).collect(toList()));
    }

    private static Line line(Fields fields) throws JSONException {
        return new Line(fields.text("label"), fields.text("text"), fields.flag("opens_settings", false));
    }
}
