package org.companion.overlay;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.content.Intent;
import android.provider.Settings;
import android.widget.TextView;
import java.util.List;
import org.companion.overlay.fake.App;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadows.ShadowToast;

/** What a card shows at first, what a tap opens, and where its buttons lead. */
public class CardsTest extends OnPhone {
    private static final String FIRST_QUOTE = "We may share your email address";

    @Test
    public void manyCardsShowTheirAnswersAndOpenOneByOne() throws Exception {
        openSheet(example());
        assertTrue(shows("Shared with advertisers") && shows("Not collected") && shows("Not stated"));
        assertFalse(shows(FIRST_QUOTE));
        phone.tap(phone.sheet().findViewById(R.id.head));
        assertTrue(shows(FIRST_QUOTE));
        assertFalse(shows("Drivers see your name") || shows("We send receipts"));
        press("1 more quote");
        assertTrue(shows("We send receipts"));

        show(example().put("notices", new JSONArray(List.of("A new notice"))));
        assertTrue(shows("A new notice") && shows(FIRST_QUOTE));
    }

    @Test
    public void aLoneCardIsOpen() throws Exception {
        openSheet(example().put("cards", new JSONArray().put(example().getJSONArray("cards").get(0))));
        assertTrue(shows(FIRST_QUOTE));
    }

    @Test
    public void eachButtonOpensItsPlaceAndClosesTheSheet() throws Exception {
        openSheet(example());
        openEveryFold();
        assertNull(started());
        assertOpens("Open the app’s settings", Settings.ACTION_APPLICATION_DETAILS_SETTINGS, "package:" + App.PACKAGE);
        phone.tap(phone.chip());
        assertOpens("Open basket.example/delete", Intent.ACTION_VIEW, "https://basket.example/delete");
        phone.tap(phone.chip());
        assertOpens("Write to privacy@basket.example", Intent.ACTION_SENDTO, "mailto:privacy@basket.example");
    }

    @Test
    public void aLinkThatIsNotWebOrMailGetsNoButton() throws Exception {
        JSONObject overlay = example();
        overlay.getJSONArray("choices").getJSONObject(0).getJSONArray("links").getJSONObject(0).put("url", "tel:555");
        openSheet(overlay);
        assertFalse(shows("Open basket.example/delete"));
        assertTrue(shows("Write to privacy@basket.example"));
    }

    @Test
    public void aPhoneWithNoMailAppSaysSo() throws Exception {
        openSheet(example());
        shadowOf(RuntimeEnvironment.getApplication()).checkActivities(true);
        press("Write to privacy@basket.example");
        assertEquals("No app on this phone can open that.", ShadowToast.getTextOfLatestToast());
    }

    private void openSheet(JSONObject overlay) throws Exception {
        connect(App.sample("01-sign-up"));
        show(overlay);
        phone.tap(phone.chip());
    }

    private boolean shows(String part) {
        return words(phone.sheet()).contains(part);
    }

    private void press(String label) {
        visibleViews(phone.sheet()).stream()
                .filter(view -> view instanceof TextView text && label.contentEquals(text.getText()))
                .findFirst().orElseThrow().performClick();
    }

    private void assertOpens(String label, String action, String address) {
        press(label);
        Intent intent = started();
        assertEquals(List.of(action, address), List.of(intent.getAction(), intent.getDataString()));
        phone.pass(50);
        assertNull(phone.sheet());
    }

    private static Intent started() {
        return shadowOf(RuntimeEnvironment.getApplication()).getNextStartedActivity();
    }
}
