package org.companion.overlay.ui;

import android.content.Context;
import android.content.pm.PackageManager;
import android.graphics.Rect;
import android.view.Gravity;
import android.view.KeyEvent;
import android.view.View;
import android.view.ViewGroup;
import android.widget.FrameLayout;
import android.widget.ScrollView;
import android.widget.TextView;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.companion.overlay.R;
import org.companion.overlay.protocol.FromPhone.Action;
import org.companion.overlay.protocol.Overlay;
import org.companion.overlay.screen.Displays;

/** The cards, over a dimmed app: at the bottom in portrait, and at the side in landscape. */
final class Sheet extends FrameLayout {
    private static final float MAX_SHARE_OF_HEIGHT = 0.8f;
    /** With more cards, each shows only its answers at first, so that all can be taken in at once. */
    private static final int MAX_OPEN_CARDS = 2;

    private final Runnable close;
    private final BiConsumer<Action, String> act;
    private final ViewGroup body;
    private final Cards cards;
    private final ReadTracker tracker;
    private List<Object> shown;

    Sheet(Context context, Runnable close, BiConsumer<Action, String> act) {
        super(context);
        this.close = close;
        this.act = act;
        inflate(context, R.layout.sheet, this);
        body = findViewById(R.id.body);
        cards = new Cards(new NextSteps(context, close));
        tracker = new ReadTracker(this.<ScrollView>findViewById(R.id.scroll), body);
        findViewById(R.id.scrim).setOnClickListener(scrim -> close.run());
        findViewById(R.id.close).setOnClickListener(button -> close.run());
        findViewById(R.id.pause).setOnClickListener(button -> act.accept(Action.PAUSE, null));
        findViewById(R.id.resume).setOnClickListener(button -> act.accept(Action.RESUME, null));
        findViewById(R.id.ignore).setOnClickListener(button -> act.accept(Action.IGNORE_APP, null));
        placePanel();
    }

    /** A null overlay means paused. The same words are not laid out again, so the reader keeps their place. */
    void show(Overlay overlay) {
        List<Object> words = overlay == null ? List.of()
                : List.of(overlay.cards(), overlay.hidden(), overlay.notices(), overlay.glance(), overlay.choices());
        if (words.equals(shown)) {
            return;
        }
        shown = words;
        findViewById(R.id.resume).setVisibility(overlay == null ? VISIBLE : GONE);
        findViewById(R.id.pause).setVisibility(overlay == null ? GONE : VISIBLE);
        findViewById(R.id.ignore).setVisibility(overlay == null || overlay.app() == null ? GONE : VISIBLE);
        body.removeAllViews();
        if (overlay == null) {
            addHeading(R.string.paused, null);
            addNotice(R.drawable.pause, getContext().getString(R.string.paused_detail));
        } else {
            addOverlay(overlay);
        }
        tracker.restart();
    }

    Set<String> readTypes() {
        return tracker.read();
    }

    private void addOverlay(Overlay overlay) {
        addHeading(overlay.cards().isEmpty() ? R.string.sheet_title_empty : R.string.sheet_title, appName(overlay.app()));
        for (int i = 0; i < overlay.notices().size(); i++) {
            // The desktop puts the notice on the screen's state first.
            boolean explainsChip = i == 0 && overlay.state() != Overlay.State.READ;
            addNotice(explainsChip ? ChipLook.icon(overlay) : R.drawable.info, overlay.notices().get(i));
        }
        boolean open = overlay.cards().size() <= MAX_OPEN_CARDS;
        for (Overlay.Card card : overlay.cards()) {
            Runnable hide = () -> act.accept(Action.HIDE_TYPE, card.dataType());
            cards.addCard(body, card, open, overlay.app(), hide).setTag(card.dataType());
        }
        overlay.hidden().forEach(this::addHidden);
        if (!overlay.glance().isEmpty()) {
            cards.addGlance(body, overlay.glance());
        }
        if (!overlay.choices().isEmpty()) {
            cards.addChoices(body, overlay.choices());
        }
        View footnote = Cards.add(body, R.layout.footnote);
        Cards.setText(footnote, R.id.source, overlay.source());
        Cards.setText(footnote, R.id.undo,
                overlay.app() == null ? null : getContext().getString(R.string.undo, overlay.app()));
    }

    private void addHidden(Overlay.Hidden type) {
        View row = Cards.add(body, R.layout.hidden);
        Cards.setText(row, R.id.words, getContext().getString(R.string.is_hidden, type.title()));
        View button = row.findViewById(R.id.show_again);
        button.setContentDescription(getContext().getString(R.string.show_again_spoken, type.title()));
        button.setOnClickListener(view -> act.accept(Action.SHOW_TYPE, type.dataType()));
    }

    private void addHeading(int title, String app) {
        View heading = Cards.add(body, R.layout.heading);
        Cards.setText(heading, R.id.title, getContext().getString(title));
        Cards.setText(heading, R.id.app, app);
    }

    private void addNotice(int icon, String words) {
        TextView notice = Cards.add(body, R.layout.notice);
        notice.setText(words);
        notice.setCompoundDrawablesRelativeWithIntrinsicBounds(icon, 0, 0, 0);
    }

    private String appName(String app) {
        PackageManager packages = getContext().getPackageManager();
        try {
            return app == null ? null : packages.getApplicationInfo(app, 0).loadLabel(packages).toString();
        } catch (PackageManager.NameNotFoundException inAnotherProfile) {
            return app;
        }
    }

    private void placePanel() {
        Rect display = Displays.geometry(getContext()).box();
        Rect safe = Displays.safeArea(getContext());
        View panel = findViewById(R.id.panel);
        int margin = getResources().getDimensionPixelSize(R.dimen.sheet_margin);
        int width = Math.min(safe.width() - 2 * margin, getResources().getDimensionPixelSize(R.dimen.sheet_width));
        boolean wide = display.width() > display.height();
        LayoutParams params = new LayoutParams(width, LayoutParams.WRAP_CONTENT,
                Gravity.BOTTOM | (wide ? Gravity.RIGHT : Gravity.CENTER_HORIZONTAL));
        boolean cramped = wide || getResources().getConfiguration().fontScale > 1.3f;
        int top = cramped ? safe.top : Math.round(display.height() * (1 - MAX_SHARE_OF_HEIGHT));
        params.setMargins(safe.left + margin, top + margin,
                display.right - safe.right + margin, display.bottom - safe.bottom + margin);
        panel.setLayoutParams(params);
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getKeyCode() != KeyEvent.KEYCODE_BACK && event.getKeyCode() != KeyEvent.KEYCODE_ESCAPE) {
            return super.dispatchKeyEvent(event);
        }
        if (event.getAction() == KeyEvent.ACTION_UP) {
            post(close);
        }
        return true;
    }
}
