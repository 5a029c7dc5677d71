package org.companion.overlay;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Rect;
import android.provider.Settings;
import android.view.View;
import android.widget.Button;
import android.widget.ScrollView;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.List;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Phone;
import org.companion.overlay.launcher.LauncherActivity;
import org.companion.overlay.screen.Displays;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;
import org.robolectric.Robolectric;
import org.robolectric.annotation.Config;

/** Draws each state to build/pictures, and checks that it fits the display and a finger. */
public class LooksTest extends OnPhone {
    private static final int FINGER = 48 * 3;
    private static final List<String> TYPES = List.of(
            "Email", "Phone", "Name", "Birthday", "Address", "Profile", "Contacts", "Location", "Photos", "Voice", "Payment",
            "Social", "Health", "Messages", "Calendar", "Files", "Government ID", "Biometrics", "Demographics", "Activity",
            "Device ID");

    @Test
    public void light() throws Exception {
        showExample();
        draw("light");
        phone.sheet().<ScrollView>findViewById(R.id.scroll).scrollTo(0, 99_999);
        Phone.save("light-sheet-end", phone.display());
    }

    @Test
    @Config(qualifiers = "+night")
    public void darkOverADarkApp() throws Exception {
        Bitmap dark = phone.blank();
        dark.eraseColor(Color.rgb(18, 18, 18));
        connect(new App(App.sample("01-sign-up").root(), dark));
        show(example());
        draw("dark");
    }

    @Test
    @Config(fontScale = 2)
    public void largeFont() throws Exception {
        showExample();
        draw("large-font");
    }

    @Test
    @Config(qualifiers = "w780dp-h360dp-land-xxhdpi", fontScale = 1.3f)
    public void landscapeWithACutout() throws Exception {
        connect(new App(App.node("FrameLayout", new Rect(0, 0, 2340, 1080), App.text("Join", 100)), null));
        JSONObject overlay = example();
        // Two types on one field, an icon in the corner by the cutout, and a line of text.
        int[][] boxes = {{300, 300, 1200, 450}, {300, 300, 1200, 450}, {300, 600, 700, 650}, {0, 0, 9, 9}, {20, 30, 92, 102}};
        for (int i = 0; i < boxes.length; i++) {
            overlay.getJSONArray("marks").getJSONObject(i).put("box", new JSONArray(boxes[i]));
        }
        show(overlay);
        draw("landscape");
    }

    @Test
    public void aCrowdOfMarksAndACardForEveryType() throws Exception {
        connect(App.sample("01-sign-up"));
        show(crowd());
        List<Rect> badges = new ArrayList<>();
        JSONArray masks = picture(100).getJSONArray("masks");
        for (int i = 0; i < masks.length(); i++) {
            Rect mask = box(masks.getJSONArray(i));
            // Badges are told from strokes, corners and the chip by their size.
            if (mask.height() > 50 && mask.height() < 70 && mask.width() > 90) {
                mask.inset(4, 4);
                assertTrue(mask + " hides a label", badges.stream().noneMatch(other -> Rect.intersects(other, mask)));
                badges.add(mask);
            }
        }
        assertEquals(TYPES.size(), badges.size());
        assertEquals("side by side", badges.get(0).top, badges.get(1).top);
        assertTrue(badges.get(1).left - badges.get(0).right < 12);
        assertEquals("none nests", Color.TRANSPARENT, phone.drawOverlays(phone.blank()).getPixel(900, 920));
        assertEquals("21", words(phone.chip()));
        draw("crowd");
        assertTrue(words(phone.sheet()).contains("Device ID"));
    }

    /** Two types on a field, three on another, an icon inside that, and a tight grid of icons. */
    private static JSONObject crowd() throws Exception {
        JSONArray marks = new JSONArray();
        JSONArray cards = new JSONArray();
        for (int i = 0; i < TYPES.size(); i++) {
            int left = 60 + (i - 6) % 5 * 120;
            int top = 1500 + (i - 6) / 5 * 120;
            List<Integer> box = i < 2 ? List.of(66, 612, 1014, 762) : i < 5 ? List.of(66, 830, 1014, 980)
                    : i == 5 ? List.of(912, 870, 984, 942) : List.of(left, top, left + 72, top + 72);
            JSONObject mark = example().getJSONArray("marks").getJSONObject(0)
                    .put("label", TYPES.get(i)).put("box", new JSONArray(box)).put("kind", i < 5 ? "text" : "icon");
            JSONObject card = example().getJSONArray("cards").getJSONObject(i % 5).put("title", TYPES.get(i));
            int color = Color.HSVToColor(new float[] {i * 137 % 360, 0.9f, 0.55f});
            for (JSONObject each : List.of(mark, card)) {
                each.put("data_type", TYPES.get(i)).put("color", "#%06X".formatted(color & 0xFFFFFF)).put("ink", "#FFFFFF");
            }
            marks.put(mark);
            cards.put(card);
        }
        return example().put("marks", marks).put("cards", cards);
    }

    @Test
    public void folded() throws Exception {
        connect(App.sample("01-sign-up"));
        show(new JSONObject(example().toString().replace("\"folded\":false", "\"folded\":true")));
        assertFalse(phone.showsMarks());
        draw("folded");
    }

    @Test
    public void noPolicy() throws Exception {
        JSONObject overlay = example().put("has_policy", false).put("glance", null).put("choices", null).put("source", null);
        JSONObject card = overlay.getJSONArray("cards").getJSONObject(0)
                .put("quotes", null).put("facts", null).put("answers", null).put("more_quotes", null)
                .put("summary", "This screen involves your email address.");
        overlay.put("cards", new JSONArray().put(card)).put("marks", new JSONArray().put(overlay.getJSONArray("marks").get(0)));
        drawState("no-policy", overlay, "No policy stored.",
                "No policy is stored for this app. On the computer, run: companion policy add " + App.PACKAGE);
    }

    @Test
    public void unreadable() throws Exception {
        drawState("unreadable", nothingFound("unreadable"), "Could not read this screen.",
                "Could not read this screen. It may still ask for your data.");
    }

    @Test
    public void partial() throws Exception {
        drawState("partial", example().put("state", "partial"), "Only part of this screen was read.",
                "Only part of this screen could be read, so marks may be missing.");
    }

    @Test
    public void unsupportedLanguage() throws Exception {
        drawState("language", nothingFound("unsupported_language"), "This screen is in a language that cannot be read.",
                "This screen is in a language that cannot be read. Only its icons and kinds of field were checked.");
    }

    @Test
    public void paused() throws Exception {
        connect(App.sample("01-sign-up"));
        desktop.send("{type: settings, protocol: 1, paused: true}");
        draw("paused");
    }

    @Test
    public void launcherFollowsTheService() throws Exception {
        LauncherActivity launcher = Robolectric.setupActivity(LauncherActivity.class);
        drawLauncher(launcher, "waiting", "Waiting for a computer");
        connect(App.named(App.PACKAGE));
        drawLauncher(launcher, "connected", "Connected");
        desktop.send("{type: settings, protocol: 1, paused: true}");
        drawLauncher(launcher, "paused", "Paused");
        desktop.received();
        launcher.findViewById(R.id.resume).performClick();
        assertEquals("resume", desktop.received().get(0).getString("action"));
        launcher.findViewById(R.id.open_settings).performClick();
        assertEquals(Settings.ACTION_ACCESSIBILITY_SETTINGS, shadowOf(launcher).getNextStartedActivity().getAction());
    }

    @Test
    @Config(qualifiers = "+night", fontScale = 1.5f)
    public void launcherWhenSwitchedOff() throws Exception {
        phone.service.onUnbind(null);
        drawLauncher(Robolectric.setupActivity(LauncherActivity.class), "off", "Switched off");
    }

    private void drawLauncher(LauncherActivity launcher, String name, String status) throws Exception {
        phone.pass(50);
        assertEquals(status, words(launcher.findViewById(R.id.status)));
        Bitmap picture = phone.blank();
        launcher.getWindow().getDecorView().draw(new Canvas(picture));
        Phone.save("launcher-" + name, picture);
    }

    @Test
    public void aChangedPolicyGetsAChipOnAnyScreen() throws Exception {
        drawState("policy-changed", nothingFound("read").put("policy_changed", true), "Policy changed",
                "This app’s policy has changed. Now: May train AI on your data.");
    }

    private static JSONObject nothingFound(String state) throws Exception {
        return new JSONObject().put("app", App.PACKAGE).put("state", state).put("has_policy", true);
    }

    private void drawState(String name, JSONObject overlay, String spoken, String notice) throws Exception {
        connect(App.sample("01-sign-up"));
        show(overlay.put("notices", new JSONArray(List.of(notice))));
        assertTrue(phone.chip().getContentDescription().toString().endsWith(spoken));
        draw(name);
        assertTrue(words(phone.sheet()).contains(notice));
    }

    private void draw(String name) throws Exception {
        Rect safe = Displays.safeArea(phone.service);
        Rect chip = Phone.boundsOf(phone.chip());
        Phone.save(name, phone.display());
        assertTrue(safe.contains(chip) && chip.width() >= FINGER && chip.height() >= FINGER);

        phone.tap(phone.chip());
        Phone.save(name + "-sheet", phone.display());
        openEveryFold();
        Phone.save(name + "-sheet-open", phone.display());
        Rect panel = Phone.boundsOf(phone.sheet().findViewById(R.id.panel));
        assertTrue(safe.contains(panel));
        assertTrue(panel.contains(Phone.boundsOf(phone.sheet().findViewById(R.id.close))));
        for (View view : visibleViews(phone.sheet())) {
            if (view instanceof TextView text) {
                Rect box = Phone.boundsOf(text);
                assertTrue("cut off: " + text.getText(), box.left >= panel.left && box.right <= panel.right
                        && text.getLayout().getHeight() <= box.height());
                assertTrue("too small: " + text.getText(), !(text instanceof Button) || box.height() >= FINGER);
            }
        }
    }
}
