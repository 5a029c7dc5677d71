package org.companion.overlay;

import static android.view.accessibility.AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import android.graphics.Rect;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowManager.LayoutParams;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import android.widget.ScrollView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Phone;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;

/** What the user can do with the marks, the chip and the sheet. */
public class OverlayTest extends OnPhone {
    private void openSheet() throws Exception {
        showExample();
        phone.tap(phone.chip());
    }

    private void tap(int id) {
        phone.tap(phone.sheet().findViewById(id));
    }

    @Test
    public void marksTakeNoTouchAndIgnoreCutouts() throws Exception {
        showExample();
        LayoutParams marks = Phone.params(phone.overlays().get(0));
        assertNotEquals(0, marks.flags & LayoutParams.FLAG_NOT_TOUCHABLE);
        assertEquals(LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS, marks.layoutInDisplayCutoutMode);
        assertEquals(0, marks.getFitInsetsTypes());
        assertEquals(new Rect(0, 0, 1080, 2340), Phone.boundsOf(phone.overlays().get(0)));
        assertNotEquals(0, Phone.params(phone.chip()).flags & LayoutParams.FLAG_NOT_FOCUSABLE);
    }

    @Test
    public void nothingShowsWhereNothingWasFound() throws Exception {
        showExample();
        for (String state : List.of("read", "skipped")) {
            show(example());
            show(new JSONObject().put("state", state));
            assertEquals(List.of(), phone.overlays());
        }
        show(example());
        desktop.send("{type: clear}");
        assertEquals(List.of(), phone.overlays());
    }

    @Test
    public void theChipIsDraggedToTheNearerSideAndStaysThere() throws Exception {
        showExample();
        View chip = phone.chip();
        Rect start = Phone.boundsOf(chip);
        phone.touch(chip, MotionEvent.ACTION_DOWN, start.centerX(), start.centerY());
        phone.touch(chip, MotionEvent.ACTION_MOVE, 300, 0);
        phone.touch(chip, MotionEvent.ACTION_UP, 300, 0);
        assertNull(phone.sheet());
        desktop.send("{type: clear}");
        show(example());
        assertEquals(0, Phone.params(phone.chip()).x);
        assertEquals(Phone.CUTOUT, Phone.params(phone.chip()).y);
    }

    @Test
    public void theChipAppearsWhereItCoversNoButton() throws Exception {
        showExample();
        Rect usual = Phone.boundsOf(phone.chip());
        AccessibilityNodeInfo button = App.text("Pay", usual.top);
        button.setClickable(true);
        phone.open(App.of(button));
        phone.pass(SETTLE_MS);
        desktop.received();
        show(example());
        Rect chip = Phone.boundsOf(phone.chip().findViewById(R.id.count));
        assertFalse(chip.intersects(66, usual.top, 1014, usual.top + 150));
    }

    @Test
    public void theChipStaysAboveTheKeyboard() throws Exception {
        connect(App.named(App.PACKAGE));
        phone.open(App.sample("01-sign-up"), Phone.window(AccessibilityWindowInfo.TYPE_INPUT_METHOD, new Rect(0, 1300, 1080, 2340)));
        phone.pass(SETTLE_MS);
        desktop.received();
        show(example());
        assertTrue(Phone.boundsOf(phone.chip()).bottom <= 1300);
    }

    @Test
    public void talkBackNamesMovesAndOpensTheChip() throws Exception {
        showExample();
        assertEquals("Privacy notes. 5 kinds of data: Email, Phone, Birthday, Name, Profile.",
                phone.chip().getContentDescription());
        Set<Rect> corners = new HashSet<>();
        for (int i = 0; i < 4; i++) {
            phone.chip().performAccessibilityAction(R.id.move_chip, null);
            corners.add(Phone.boundsOf(phone.chip()));
        }
        assertEquals(4, corners.size());
        phone.chip().performClick();
        assertEquals("Hide Email in this app", phone.sheet().findViewById(R.id.hide).getContentDescription());
    }

    @Test
    public void theSheetShowsEveryPartOfACardAsPlainText() throws Exception {
        openSheet();
        openEveryFold();
        String words = words(phone.sheet());
        for (String part : List.of("Basket", "We may share your email address", "Section: Who we share it with",
                "In short (our words): Advertisers", "Worth a closer look", "When you register", "<b>for receipts</b> & 收据",
                "12 reviews", "We may sell what you buy", "Deleting your data", "3 March 2026")) {
            assertTrue(part, words.contains(part));
        }
    }

    @Test
    public void nothingIsReadWhileTheSheetIsOpen() throws Exception {
        openSheet();
        phone.reads.set(0);
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        assertEquals("sheet_open", picture(720).getString("error"));
        assertEquals(0, phone.reads.get());
        phone.sheet().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_BACK));
        phone.pass(SETTLE_MS);
        assertNull(phone.sheet());
        desktop.expect("screen");
    }

    @Test
    public void aTapOutsideOrAnotherAppClosesTheSheet() throws Exception {
        openSheet();
        View sheet = phone.sheet();
        phone.touch(sheet, MotionEvent.ACTION_DOWN, 500, 200);
        phone.touch(sheet, MotionEvent.ACTION_UP, 500, 200);
        phone.pass(100);
        assertNull(phone.sheet());
        phone.tap(phone.chip());
        assertNotNull(phone.sheet());
        phone.open(App.named("com.example.dialer"));
        assertEquals(List.of(), phone.overlays());
    }

    @Test
    public void onlyCardsThatRestedInViewCountAsReadAndFold() throws Exception {
        openSheet();
        openEveryFold();
        phone.pass(2_000);
        tap(R.id.close);
        JSONObject read = desktop.expect("action");
        assertEquals(List.of("read", App.PACKAGE, "email"), List.of(read.get("action"), read.get("app"), read.get("data_type")));
        assertTrue(phone.showsMarks());

        phone.tap(phone.chip());
        ScrollView scroll = phone.sheet().findViewById(R.id.scroll);
        for (int y = 0; y < scroll.getChildAt(0).getHeight(); y += 600) {
            scroll.scrollTo(0, y);
            phone.pass(1_600);
        }
        tap(R.id.close);
        assertFalse(phone.showsMarks());
        assertEquals("5", words(phone.chip()));
    }

    @Test
    public void hidingATypeTakesItsCardAway() throws Exception {
        openSheet();
        tap(R.id.head);
        phone.sheet().findViewById(R.id.hide).performClick();
        JSONObject hide = desktop.expect("action");
        assertEquals(List.of("hide_type", App.PACKAGE, "email"), List.of(hide.get("action"), hide.get("app"), hide.get("data_type")));
        assertEquals(List.of("Email is hidden in this app."),
                words(phone.sheet()).lines().filter(line -> line.contains("Email")).toList());
        tap(R.id.close);
        assertEquals("4", words(phone.chip()));
    }

    @Test
    public void aHiddenTypeKeepsAChipThatBringsItBack() throws Exception {
        connect(App.sample("01-sign-up"));
        show(new JSONObject("{state: read, has_policy: true, hidden: [{data_type: email, title: Email}]}").put("app", App.PACKAGE));
        assertEquals("1 hidden", words(phone.chip()));
        assertEquals("Privacy notes. Email is hidden in this app.", phone.chip().getContentDescription());
        Phone.save("hidden", phone.display());
        phone.tap(phone.chip());
        Phone.save("hidden-sheet", phone.display());
        tap(R.id.show_again);
        JSONObject show = desktop.expect("action");
        assertEquals(List.of("show_type", App.PACKAGE, "email"), List.of(show.get("action"), show.get("app"), show.get("data_type")));
        show(example());
        assertFalse(words(phone.sheet()).contains("is hidden"));
        assertTrue(words(phone.sheet()).contains("Email"));
    }

    @Test
    public void ignoringAnAppHoldsBeforeTheDesktopAnswers() throws Exception {
        openSheet();
        tap(R.id.ignore);
        phone.pass(SETTLE_MS);
        List<JSONObject> messages = desktop.received();
        assertEquals(List.of("ignore_app", App.PACKAGE), List.of(messages.get(0).get("action"), messages.get(0).get("app")));
        assertEquals("ignored", messages.get(2).getString("withheld"));
        assertEquals(List.of(), phone.overlays());
    }

    @Test
    public void pauseLeavesAChipThatResumes() throws Exception {
        openSheet();
        tap(R.id.pause);
        phone.pass(SETTLE_MS);
        JSONObject paused = desktop.expect("action", "gone", "screen");
        assertEquals("paused", paused.getString("withheld"));
        assertTrue(paused.isNull("app"));
        desktop.send("{type: clear}");

        phone.tap(phone.chip());
        tap(R.id.resume);
        phone.pass(SETTLE_MS);
        List<JSONObject> messages = desktop.received();
        assertEquals("resume", messages.get(0).getString("action"));
        assertEquals(App.PACKAGE, messages.get(2).getString("app"));
        assertEquals(List.of(), phone.overlays());
    }

    @Test
    public void anOversizedOverlayIsCutDown() throws Exception {
        connect(App.sample("01-sign-up"));
        JSONObject huge = example();
        for (String list : List.of("marks", "cards")) {
            JSONArray items = huge.getJSONArray(list);
            for (int i = 0; i < 1_000; i++) {
                items.put(items.get(0));
            }
        }
        huge.getJSONArray("marks").getJSONObject(1).put("label", "W".repeat(100_000))
                .put("box", new JSONArray(List.of(Integer.MIN_VALUE, 0, Integer.MAX_VALUE, Integer.MAX_VALUE)));
        show(huge);
        assertTrue(phone.showsMarks());
        assertEquals("32", words(phone.chip()));
    }
}
