package org.companion.overlay;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.app.Activity;
import android.graphics.Bitmap;
import android.graphics.Color;
import android.graphics.Rect;
import android.text.InputType;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import android.widget.EditText;
import android.widget.LinearLayout;
import android.widget.TextView;
import java.util.List;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Phone;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;
import org.robolectric.Robolectric;

/** What the user types leaves the phone in neither the tree nor the picture. Secrets are drawn in red. */
public class TypedValuesTest extends OnPhone {
    private static final Rect KEYBOARD = new Rect(0, 1500, 1080, 2340);
    private static final Rect NOTIFICATION = new Rect(0, 0, 1080, 400);

    private LinearLayout form;

    private void layOutForm() {
        Activity activity = Robolectric.setupActivity(Activity.class);
        form = new LinearLayout(activity);
        form.setOrientation(LinearLayout.VERTICAL);
        form.setBackgroundColor(Color.WHITE);
        form.setFocusableInTouchMode(true);
        form.setPadding(60, 200, 60, 0);
        activity.setContentView(form);
        form.requestFocus();
    }

    private EditText field(String hint, int inputType, String value) {
        EditText field = new EditText(form.getContext());
        field.setHint(hint);
        field.setInputType(InputType.TYPE_CLASS_TEXT | inputType);
        field.setText(value);
        field.setTextColor(Color.RED);
        form.addView(field);
        return field;
    }

    private App drawn() {
        phone.pass(50);
        return App.ofViews(form.getRootView());
    }

    @Test
    public void realFieldsGiveTheirHintsAndTypesButNoValues() throws Exception {
        layOutForm();
        field("Name", InputType.TYPE_TEXT_VARIATION_PERSON_NAME, "");
        field("Email", InputType.TYPE_TEXT_VARIATION_EMAIL_ADDRESS, "secret@example.com");
        field("Password", InputType.TYPE_TEXT_VARIATION_VISIBLE_PASSWORD, "secret word");
        field("Card", 0, "secret 4111").setEnabled(false);
        TextView echo = new TextView(form.getContext());
        echo.setText("We will write to secret@example.com.");
        echo.setTextColor(Color.RED);
        form.addView(echo);

        JSONObject screen = connect(drawn());
        assertFalse(screen.toString(), screen.toString().contains("secret"));
        assertTrue(screen.toString().contains("We will write to …."));
        JSONObject empty = withHint(screen, "Name");
        assertFalse(empty.has("filled") || empty.has("text"));
        assertEquals(0x61, empty.getInt("input_type"));
        for (String hint : List.of("Email", "Password", "Card")) {
            assertTrue(withHint(screen, hint).getBoolean("filled"));
        }
        assertTrue(hasRed(phone.display()));
        Phone.save("sent-picture", sent());
        assertFalse(hasRed(sent()));
    }

    @Test
    public void aValueTypedAfterTheScreenSettledIsPaintedOver() throws Exception {
        layOutForm();
        EditText email = field("Email", 0, "");
        connect(drawn());
        email.setText("secret@example.com");
        phone.change(drawn());
        assertTrue(hasRed(phone.display()));
        assertFalse(hasRed(sent()));
    }

    @Test
    public void aFieldThatMovedUnannouncedGivesNoPicture() throws Exception {
        connect(App.of(App.field("secret", 300)));
        phone.change(App.of(App.field("secret", 900)));
        assertEquals("failed", picture(720).getString("error"));
    }

    @Test
    public void valuesRepeatedByWebPagesAndDescriptionsAreLeftOut() throws Exception {
        AccessibilityNodeInfo described = App.field("Zq", 300);
        described.setContentDescription("Initials, Zq");
        AccessibilityNodeInfo lines = App.field("secret one\nsecret two", 600, App.text("secret two", 600));
        String screen = connect(App.of(described, lines, App.field("Ema", 900), App.text("Email", 1200))).toString();
        assertFalse(screen, screen.contains("Zq") || screen.contains("secret"));
        assertTrue(screen, screen.contains("Initials") && screen.contains("\"Email\""));
    }

    @Test
    public void anAddressBarGivesItsHostUnlessItIsBeingEdited() throws Exception {
        AccessibilityNodeInfo bar = App.field("https://pay.example.com/?token=secret", 100);
        bar.setViewIdResourceName("com.android.chrome:id/url_bar");
        assertEquals("pay.example.com", connect(App.of(bar)).getJSONArray("nodes").getJSONObject(1).getString("text"));
        bar.setFocused(true);
        assertFalse(connect(App.of(bar)).toString().contains("pay.example"));
    }

    @Test
    public void theKeyboardAndNotificationsArePaintedOver() throws Exception {
        connect(App.named(App.PACKAGE));
        phone.open(redAt(App.named(App.PACKAGE).root(), KEYBOARD, NOTIFICATION),
                Phone.window(AccessibilityWindowInfo.TYPE_SYSTEM, new Rect(0, 0, 1080, Phone.BAR)),
                Phone.window(AccessibilityWindowInfo.TYPE_SYSTEM, NOTIFICATION),
                Phone.window(AccessibilityWindowInfo.TYPE_INPUT_METHOD, KEYBOARD));
        phone.pass(SETTLE_MS);
        JSONObject screen = desktop.expect("gone", "screen");
        assertEquals(KEYBOARD, box(screen.getJSONArray("keyboard")));
        assertEquals("[[0,0,1080,400]]", screen.getJSONArray("covers").toString());
        assertFalse(hasRed(sent()));
    }

    @Test
    public void fieldsBehindADialogOrBottomSheetArePaintedOver() throws Exception {
        Rect field = new Rect(66, 300, 1014, 450);
        AccessibilityNodeInfo dialog = App.node("FrameLayout", new Rect(60, 900, 1020, 1400), App.text("Allow?", 950));
        AccessibilityNodeInfo sheet = App.of(App.text("Choose a country", 1600)).root();
        for (AccessibilityNodeInfo front : List.of(dialog, sheet)) {
            connect(App.of(App.field("secret", field.top)));
            phone.open(redAt(front, field));
            phone.pass(SETTLE_MS);
            desktop.expect("gone", "screen");
            assertFalse(hasRed(sent()));
        }
    }

    private Bitmap sent() throws Exception {
        assertEquals("", picture(720).optString("error"));
        return received();
    }

    private static JSONObject withHint(JSONObject screen, String hint) throws Exception {
        JSONArray nodes = screen.getJSONArray("nodes");
        for (int i = 0; i < nodes.length(); i++) {
            if (nodes.getJSONObject(i).optString("hint").equals(hint)) {
                return nodes.getJSONObject(i);
            }
        }
        throw new AssertionError("No field has the hint " + hint + " in " + screen);
    }
}
