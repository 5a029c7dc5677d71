package org.companion.overlay;

import static android.view.accessibility.AccessibilityEvent.TYPE_VIEW_SCROLLED;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.PorterDuff;
import android.graphics.Rect;
import java.util.Map;
import org.companion.overlay.fake.App;
import org.json.JSONArray;
import org.junit.Test;

public class PictureTest extends OnPhone {
    @Test
    public void isScaledDownButNeverUp() throws Exception {
        connect(App.sample("01-sign-up"));
        for (var asked : Map.of(720, 720, 99_999, 1080, -5, 64).entrySet()) {
            picture(asked.getKey());
            assertEquals((int) asked.getValue(), BitmapFactory.decodeByteArray(desktop.jpeg, 0, desktop.jpeg.length).getWidth());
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
        desktop.send("{type: want_picture, seq: 1, short_side: 100}");
        phone.pass(10);
        desktop.expect("picture");
        assertFalse(picture(100).has("error"));
        assertEquals(0, phone.shotsTooSoon);
    }

    @Test
    public void aScreenThatWentWhileWaitingIsStale() throws Exception {
        connect(App.sample("01-sign-up"));
        desktop.send("{type: want_picture, seq: 1, short_side: 100}");
        phone.pass(10);
        desktop.send("{type: want_picture, seq: 1, short_side: 100}");
        phone.event(TYPE_VIEW_SCROLLED, App.PACKAGE);
        phone.pass(1_100);
        assertEquals("stale", desktop.expect("picture", "gone", "screen", "picture").getString("error"));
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
