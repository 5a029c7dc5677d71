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
import org.companion.overlay.R;
import org.companion.overlay.protocol.Overlay.Card;
import org.companion.overlay.protocol.Overlay.Fact;
import org.companion.overlay.protocol.Overlay.Quote;
import org.companion.overlay.protocol.Overlay.Run;

/** Fills the card layouts. Words are only ever set as plain text, never as markup or links. */
final class Cards {
    private static final int MAX_QUOTE_CHARS = 5_000;

    private Cards() {}

    /** `hide` is null where the app is unknown, so that there is nothing to remember it by. */
    static View addCard(ViewGroup parent, Card card, Runnable hide) {
        ViewGroup view = add(parent, R.layout.card);
        TextView title = setText(view, R.id.title, card.title());
        title.setTextColor(card.ink());
        title.setBackgroundTintList(ColorStateList.valueOf(card.color()));
        setText(view, R.id.summary, card.summary());
        View hideButton = view.findViewById(R.id.hide);
        hideButton.setVisibility(hide == null ? View.INVISIBLE : View.VISIBLE);
        hideButton.setContentDescription(view.getContext().getString(R.string.hide_spoken, card.title()));
        hideButton.setOnClickListener(button -> hide.run());
        card.quotes().forEach(quote -> addQuote(view, quote, card.color()));
        card.facts().forEach(fact -> addFact(view, fact));
        return view;
    }

    private static void addQuote(ViewGroup card, Quote quote, int color) {
        View view = add(card, R.layout.quote);
        view.findViewById(R.id.rule).setBackgroundTintList(ColorStateList.valueOf(color));
        setText(view, R.id.lead, quote.lead());
        setText(view, R.id.words, words(quote));
        setText(view, R.id.plain, labelled(view, R.string.in_short, quote.plain()));
        setText(view, R.id.section,
                quote.section() == null ? null : view.getContext().getString(R.string.section, quote.section()));
        ViewGroup badges = view.findViewById(R.id.badges);
        badges.setVisibility(quote.badges().isEmpty() ? View.GONE : View.VISIBLE);
        quote.badges().forEach(badge -> Cards.<TextView>add(badges, R.layout.badge).setText(badge));
    }

    static void addFact(ViewGroup parent, Fact fact) {
        View view = add(parent, R.layout.fact);
        setText(view, R.id.label, fact.label());
        setText(view, R.id.words, fact.text());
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
