package org.companion.overlay;

import static android.view.accessibility.AccessibilityEvent.TYPE_VIEW_SCROLLED;
import static android.view.accessibility.AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.PorterDuff;
import android.graphics.Rect;
import android.provider.Settings;
import java.util.Map;
import org.companion.overlay.fake.App;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;

public class PictureTest extends OnPhone {
    private static final int TRANSITION_MS = 700;

    @Test
    public void isScaledDownButNeverUp() throws Exception {
        connect(App.sample("01-sign-up"));
        for (var asked : Map.of(720, 720, 99_999, 1080, -5, 64).entrySet()) {
            picture(asked.getKey());
            assertEquals((int) asked.getValue(), received().getWidth());
        }
    }

    @Test
    public void masksCoverAllThatWePaintAndLeaveFieldsReadable() throws Exception {
        showExample();
        JSONArray masks = picture(720).getJSONArray("masks");
        Bitmap painted = phone.drawOverlays(phone.blank());
        assertFalse(painted.sameAs(phone.blank()));
        Rect inField = box(example().getJSONArray("marks").getJSONObject(0).getJSONArray("box"));
        inField.inset(36, 36);
        for (int i = 0; i < masks.length(); i++) {
            Rect mask = box(masks.getJSONArray(i));
            assertFalse(Rect.intersects(mask, inField));
            Canvas canvas = new Canvas(painted);
            canvas.clipRect(mask);
            canvas.drawColor(Color.TRANSPARENT, PorterDuff.Mode.CLEAR);
        }
        assertTrue(painted.sameAs(phone.blank()));
    }

    @Test
    public void waitsOutTheScreenshotLimit() throws Exception {
        connect(App.sample("01-sign-up"));
        phone.pass(TRANSITION_MS);
        desktop.send("{type: want_picture, seq: 1, short_side: 100}");
        phone.pass(10);
        desktop.expect("picture");
        assertFalse(picture(100).has("error"));
        assertEquals(0, phone.shotsTooSoon);
    }

    @Test
    public void aScreenThatWentWhileWaitingIsStale() throws Exception {
        connect(App.sample("01-sign-up"));
        phone.pass(TRANSITION_MS);
        desktop.send("{type: want_picture, seq: 1, short_side: 100}");
        phone.pass(10);
        desktop.send("{type: want_picture, seq: 1, short_side: 100}");
        phone.event(TYPE_VIEW_SCROLLED, App.PACKAGE);
        phone.pass(1_100);
        assertEquals("stale", desktop.expect("picture", "gone", "screen", "picture").getString("error"));
    }

    @Test
    public void noneIsTakenWhileAnIgnoredAppSlidesOut() throws Exception {
        connect(App.named(App.PACKAGE));
        desktop.send("{type: settings, protocol: 1, ignored: [com.example.bank]}");
        for (float slowed : new float[] {1, 5}) {
            Settings.Global.putFloat(phone.service.getContentResolver(), Settings.Global.TRANSITION_ANIMATION_SCALE, slowed);
            phone.open(redAt(App.named("com.example.bank").root(), new Rect(0, 0, 1080, 2340)));
            phone.pass(1_100);
            phone.open(App.named(App.PACKAGE));
            phone.pass(SETTLE_MS);
            desktop.received();
            desktop.send("{type: want_picture, seq: " + desktop.seq + ", short_side: 100}");
            phone.pass(Math.round(TRANSITION_MS * slowed));
            assertFalse(desktop.expect("picture").has("error"));
            assertFalse(hasRed(received()));
        }
    }

    @Test
    public void aScreencapIsToldToWaitForTheTransitionToo() throws Exception {
        connect(App.named(App.PACKAGE));
        desktop.send("{type: conceal, hidden: true}");
        phone.pass(SETTLE_MS);
        desktop.expect();
        phone.pass(TRANSITION_MS);
        desktop.expect("concealed");
    }

    @Test
    public void aScreenWithSubtitlesIsPicturedThoughItsSeqHasMovedOn() throws Exception {
        connect(subtitled("Hello"));
        picture(100);
        phone.change(subtitled("Goodbye"));
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        phone.pass(SETTLE_MS);
        desktop.expect("screen");
        desktop.seq--;
        JSONObject picture = picture(100);
        assertEquals("", picture.optString("error"));
        assertEquals(desktop.seq, picture.getInt("seq"));
    }

    private static App subtitled(String line) {
        return App.of(App.text(line, 2000));
    }

    @Test
    public void androidsErrorsAreNamed() throws Exception {
        connect(App.named(App.PACKAGE));
        for (var error : Map.of(1, "failed", 3, "too_soon", 6, "secure").entrySet()) {
            shadowOf(phone.service).setTakeScreenshotErrorCode(error.getKey());
            desktop.send("{type: want_picture, seq: 1, short_side: 100}");
            phone.pass(3_000);
            assertEquals(error.getValue(), desktop.expect("picture").getString("error"));
        }
    }

    @Test
    public void aBlackWindowUnderOurMarksIsSecure() throws Exception {
        Bitmap black = phone.blank();
        black.eraseColor(Color.BLACK);
        connect(new App(App.sample("01-sign-up").root(), black));
        show(example());
        assertEquals("secure", picture(720).getString("error"));
    }
}
