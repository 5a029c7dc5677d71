package org.companion.overlay.ui;

import android.content.res.ColorStateList;
import android.graphics.Typeface;
import android.text.SpannableStringBuilder;
import android.text.Spanned;
import android.text.TextUtils;
import android.text.style.StyleSpan;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;
import java.util.List;
import org.companion.overlay.R;
import org.companion.overlay.protocol.Overlay.Answer;
import org.companion.overlay.protocol.Overlay.Card;
import org.companion.overlay.protocol.Overlay.Line;
import org.companion.overlay.protocol.Overlay.Quote;
import org.companion.overlay.protocol.Overlay.Run;

/** Fills the card layouts. Words are only ever set as plain text, never as markup or links. */
final class Cards {
    private static final int MAX_QUOTE_CHARS = 5_000;

    private final Folds folds = new Folds();
    private final NextSteps steps;

    Cards(NextSteps steps) {
        this.steps = steps;
    }

    /** `app` is null where it is unknown, so that there is nothing to hide the type in or open the settings of. */
    View addCard(ViewGroup parent, Card card, boolean open, String app, Runnable hide) {
        ViewGroup view = add(parent, R.layout.card);
        TextView title = setText(view, R.id.title, card.title());
        title.setTextColor(card.ink());
        title.setBackgroundTintList(ColorStateList.valueOf(card.color()));
        view.<TextView>findViewById(R.id.count).setText(counted(view, R.plurals.quotes, card.quotes()));
        ViewGroup answers = view.findViewById(R.id.answers);
        answers.setVisibility(card.answers().isEmpty() ? View.GONE : View.VISIBLE);
        card.answers().forEach(answer -> addAnswer(answers, answer));
        setText(view, R.id.summary, card.summary());

        card.quotes().forEach(quote -> addQuote(view.findViewById(R.id.quotes), quote, card.color()));
        card.lines().forEach(line -> addLine(view.findViewById(R.id.lines), line, app));
        setText(view, R.id.more, counted(view, R.plurals.more_quotes, card.moreQuotes())).setOnClickListener(button -> {
            ViewGroup more = view.findViewById(R.id.more_quotes);
            card.moreQuotes().forEach(quote -> addQuote(more, quote, card.color()));
            button.setVisibility(View.GONE);
        });
        View hideButton = view.findViewById(R.id.hide);
        hideButton.setVisibility(app == null ? View.GONE : View.VISIBLE);
        hideButton.setContentDescription(view.getContext().getString(R.string.hide_spoken, card.title()));
        hideButton.setOnClickListener(button -> hide.run());
        folds.attach(view, card.dataType(), open);
        return view;
    }

    void addGlance(ViewGroup parent, List<Answer> facts) {
        ViewGroup section = addSection(parent, R.string.glance);
        for (Answer fact : facts) {
            View row = add(section, R.layout.glance_row);
            addAnswer(row.findViewById(R.id.answers), fact);
            fact.quotes().forEach(quote -> addQuote(row.findViewById(R.id.folded), quote, color(row, R.color.line)));
            if (fact.quotes().isEmpty()) {
                row.findViewById(R.id.arrow).setVisibility(View.GONE);
            } else {
                folds.attach(row, fact.text(), false);
            }
        }
    }

    void addChoices(ViewGroup parent, List<Quote> choices) {
        ViewGroup section = addSection(parent, R.string.choices);
        choices.forEach(quote -> addQuote(section, quote, color(section, R.color.line)));
    }

    private static ViewGroup addSection(ViewGroup parent, int title) {
        ViewGroup section = add(parent, R.layout.section);
        section.<TextView>findViewById(R.id.title).setText(title);
        return section;
    }

    /** Each tone but the neutral one has a sign as well as a colour. */
    private static void addAnswer(ViewGroup parent, Answer answer) {
        TextView view = add(parent, R.layout.answer);
        view.setText(answer.text());
        switch (answer.tone()) {
            case CONCERNING -> paint(view, R.drawable.concerning, R.color.concerning, R.color.concerning_fill);
            case REASSURING -> paint(view, R.drawable.reassuring, R.color.reassuring, R.color.reassuring_fill);
            case NEUTRAL -> paint(view, 0, R.color.text, R.color.tint);
            case UNKNOWN -> {
                paint(view, R.drawable.unknown, R.color.text, R.color.card);
                view.setForeground(view.getContext().getDrawable(R.drawable.dashed));
            }
        }
    }

    private static void paint(TextView view, int sign, int ink, int fill) {
        view.setTextColor(color(view, ink));
        view.setCompoundDrawablesRelativeWithIntrinsicBounds(sign, 0, 0, 0);
        view.setCompoundDrawableTintList(ColorStateList.valueOf(color(view, ink)));
        view.setBackgroundTintList(ColorStateList.valueOf(color(view, fill)));
    }

    private void addQuote(ViewGroup parent, Quote quote, int color) {
        View view = add(parent, R.layout.quote);
        view.findViewById(R.id.rule).setBackgroundTintList(ColorStateList.valueOf(color));
        setText(view, R.id.label, quote.label());
        setText(view, R.id.lead, quote.lead());
        setText(view, R.id.plain, labelled(view, R.string.in_short, quote.plain()));
        TextView words = setText(view, R.id.words, words(quote));
        if (quote.plain() != null) {
            words.setTextAppearance(R.style.Text_Muted_Small);
        }
        setText(view, R.id.section,
                quote.section() == null ? null : view.getContext().getString(R.string.section, quote.section()));
        ViewGroup badges = view.findViewById(R.id.badges);
        badges.setVisibility(quote.badges().isEmpty() ? View.GONE : View.VISIBLE);
        quote.badges().forEach(badge -> Cards.<TextView>add(badges, R.layout.badge).setText(badge));
        quote.links().forEach(link -> addStep(view.findViewById(R.id.column), link.label(), () -> steps.open(link)));
    }

    private void addLine(ViewGroup parent, Line line, String app) {
        ViewGroup view = add(parent, R.layout.fact);
        setText(view, R.id.label, line.label());
        setText(view, R.id.words, line.text());
        if (line.opensSettings() && app != null) {
            addStep(view, view.getContext().getString(R.string.app_settings), () -> steps.openSettingsOf(app));
        }
    }

    private static void addStep(ViewGroup parent, String label, Runnable take) {
        TextView button = add(parent, R.layout.step);
        button.setText(label);
        button.setOnClickListener(view -> take.run());
    }

    private static String counted(View view, int plural, List<Quote> quotes) {
        return quotes.isEmpty() ? null : view.getResources().getQuantityString(plural, quotes.size(), quotes.size());
    }

    private static int color(View view, int id) {
        return view.getContext().getColor(id);
    }

    private static CharSequence words(Quote quote) {
        SpannableStringBuilder words = new SpannableStringBuilder("“");
        for (Run run : quote.runs()) {
            if (words.length() > MAX_QUOTE_CHARS) {
                words.append("…");
                break;
            }
            append(words, run.text(), run.bold());
        }
        return words.append("”");
    }

    private static CharSequence labelled(View view, int label, String text) {
        if (text == null) {
            return null;
        }
        SpannableStringBuilder words = new SpannableStringBuilder();
        append(words, view.getContext().getString(label), true);
        return words.append(" ").append(text);
    }

    private static void append(SpannableStringBuilder words, String text, boolean bold) {
        if (bold && !text.isEmpty()) {
            words.append(text, new StyleSpan(Typeface.BOLD), Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
        } else {
            words.append(text);
        }
    }

    @SuppressWarnings("unchecked")
    static <T extends View> T add(ViewGroup parent, int layout) {
        View view = LayoutInflater.from(parent.getContext()).inflate(layout, parent, false);
        parent.addView(view);
        return (T) view;
    }

    /** A view with no words takes no room. */
    static TextView setText(View parent, int id, CharSequence words) {
        TextView view = parent.findViewById(id);
        view.setText(words);
        view.setVisibility(TextUtils.isEmpty(words) ? View.GONE : View.VISIBLE);
        return view;
    }
}
