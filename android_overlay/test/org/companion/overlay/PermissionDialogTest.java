package org.companion.overlay;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;

import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Rect;
import java.util.List;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Desktop;
import org.companion.overlay.fake.Phone;
import org.json.JSONObject;
import org.junit.Test;
import org.robolectric.annotation.Config;

/** From Android 14 a permission dialog has no tree, so only the desktop can tell what it is. */
@Config(sdk = {34, 35, 37})
public class PermissionDialogTest extends OnPhone {
    private static final Rect CARD = new Rect(84, 681, 996, 1659);

    /** A white card, with the asking app in red all round it. */
    private void openDialog() throws Exception {
        App dialog = redAt(App.node("FrameLayout", CARD), new Rect(0, 0, 1080, 2340));
        Paint white = new Paint();
        white.setColor(Color.WHITE);
        new Canvas(dialog.pixels()).drawRect(CARD, white);
        phone.openSensitive(dialog);
    }

    private JSONObject promptOf(String app) throws Exception {
        desktop.send("{type: want_picture, seq: " + desktop.seq + ", short_side: 1080, prompt_of: " + app + "}");
        phone.pass(1_100);
        return desktop.expect("picture");
    }

    @Test
    public void isPicturedInItsPlaceWithNothingOfTheAppBehind() throws Exception {
        showExample();
        openDialog();
        assertEquals(List.of(), phone.overlays());
        phone.pass(SETTLE_MS);
        JSONObject screen = desktop.expect("gone", "screen");
        assertTrue(screen.isNull("app") && screen.isNull("withheld"));
        show(example());
        assertNotNull(phone.chip());

        JSONObject picture = promptOf(App.PACKAGE);
        assertEquals("", picture.optString("error"));
        assertEquals("our marks are in another window", 0, picture.getJSONArray("masks").length());
        assertFalse(hasRed(received()));
        for (int inward : new int[] {-12, 12}) {
            for (int pixel : new int[] {
                    received().getPixel(CARD.left + inward, CARD.top + inward),
                    received().getPixel(CARD.right - inward, CARD.bottom - inward)}) {
                assertEquals(inward > 0, Color.red(pixel) > 240);
            }
        }
    }

    @Test
    public void isNotPicturedUnnamedOrForAnAppThatAnyDesktopIgnores() throws Exception {
        connect(App.named(App.PACKAGE));
        new Desktop(phone).send("{type: settings, protocol: 1, ignored: [com.example.bank]}");
        openDialog();
        phone.pass(SETTLE_MS);
        desktop.received();
        assertEquals("failed", picture(720).getString("error"));
        assertEquals("failed", promptOf("com.example.bank").getString("error"));
    }

    @Test
    public void aWindowThatGaveItsTreeMeanwhileIsNoDialog() throws Exception {
        connect(App.named(App.PACKAGE));
        openDialog();
        phone.pass(4_000);
        desktop.received();
        phone.change(redAt(App.of(App.field("secret", 900)).root(), CARD));
        assertEquals("failed", promptOf(App.PACKAGE).getString("error"));
    }

    @Test
    public void closesTheSheetOfTheScreenBehind() throws Exception {
        showExample();
        phone.tap(phone.chip());
        phone.openSensitive(App.sample("03-permission"));
        assertEquals(List.of(), phone.overlays());
        phone.pass(SETTLE_MS);
        desktop.received();
        promptOf(App.PACKAGE);
        Phone.save("sent-permission-dialog", received());
    }
}
