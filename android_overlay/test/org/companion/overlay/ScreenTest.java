package org.companion.overlay;

import static android.view.accessibility.AccessibilityEvent.TYPE_VIEW_SCROLLED;
import static android.view.accessibility.AccessibilityEvent.TYPE_WINDOWS_CHANGED;
import static android.view.accessibility.AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED;
import static android.view.accessibility.AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.KeyguardManager;
import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.graphics.Rect;
import android.os.PowerManager;
import android.view.Surface;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Phone;
import org.json.JSONObject;
import org.junit.Test;
import org.robolectric.shadows.ShadowDisplay;
import org.robolectric.util.ReflectionHelpers;

/** When a screen is sent, when it has gone, and which screens are never read. */
public class ScreenTest extends OnPhone {
    @Test
    public void aScrollClearsTheMarksAtOnceAndKeepsTheChip() throws Exception {
        showExample();
        phone.event(TYPE_VIEW_SCROLLED, App.PACKAGE);
        phone.pass(0);
        assertFalse(phone.showsMarks());
        assertNotNull(phone.chip());
        desktop.expect("gone");
        show(example());
        assertFalse("an overlay for the screen that has gone", phone.showsMarks());

        for (int i = 0; i < 10; i++) {
            phone.pass(100);
            phone.event(TYPE_VIEW_SCROLLED, App.PACKAGE);
        }
        desktop.expect();
        phone.pass(SETTLE_MS);
        desktop.expect("screen");
        desktop.seq--;
        show(example());
        assertFalse("an overlay for the previous screen", phone.showsMarks());
    }

    @Test
    public void anotherWindowClearsEverythingAtOnce() throws Exception {
        showExample();
        phone.open(App.named("com.example.bank"));
        assertEquals(List.of(), phone.overlays());
        phone.pass(SETTLE_MS);
        assertEquals("com.example.bank", desktop.expect("gone", "screen").getString("app"));
    }

    @Test
    public void onlyTheAppsOwnWindowMovingClearsTheMarks() throws Exception {
        showExample();
        for (int window : new int[] {phone.windowId + 1, phone.windowId}) {
            AccessibilityEvent event = new AccessibilityEvent(TYPE_WINDOWS_CHANGED);
            ReflectionHelpers.setField(event, "mWindowChangeTypes", AccessibilityEvent.WINDOWS_CHANGE_REMOVED);
            shadowOf(event).setWindowId(window);
            phone.deliver(event);
            assertEquals(window != phone.windowId, phone.showsMarks());
        }
    }

    @Test
    public void aHalfTurnClearsEverything() throws Exception {
        showExample();
        shadowOf(ShadowDisplay.getDefaultDisplay()).setRotation(Surface.ROTATION_180);
        phone.pass(0);
        assertEquals(List.of(), phone.overlays());
        phone.pass(SETTLE_MS);
        assertEquals(2, desktop.expect("gone", "screen").getInt("rotation"));
    }

    @Test
    public void screenOffClearsEverythingAndTheLockScreenIsNotRead() throws Exception {
        showExample();
        phone.reads.set(0);
        shadowOf(phone.service.getSystemService(PowerManager.class)).turnScreenOn(false);
        phone.service.sendBroadcast(new Intent(Intent.ACTION_SCREEN_OFF));
        phone.pass(0);
        assertEquals(List.of(), phone.overlays());
        assertWithheld("locked");

        shadowOf(phone.service.getSystemService(KeyguardManager.class)).setKeyguardLocked(true);
        shadowOf(phone.service.getSystemService(PowerManager.class)).turnScreenOn(true);
        phone.service.sendBroadcast(new Intent(Intent.ACTION_SCREEN_ON));
        assertWithheld("locked");
        assertEquals(0, phone.reads.get());
    }

    @Test
    public void theLauncherSettingsAndShadeAreWithheld() throws Exception {
        ComponentName home = new ComponentName("com.vendor.home", "com.vendor.home.Main");
        IntentFilter filter = new IntentFilter(Intent.ACTION_MAIN);
        filter.addCategory(Intent.CATEGORY_HOME);
        filter.addCategory(Intent.CATEGORY_DEFAULT);
        shadowOf(phone.service.getPackageManager()).addActivityIfNotPresent(home);
        shadowOf(phone.service.getPackageManager()).addIntentFilterForActivity(home, filter);
        connect(App.named(App.PACKAGE));
        for (String app : List.of("com.vendor.home", "com.android.settings", "com.android.systemui")) {
            phone.open(App.named(app));
            assertWithheld("system");
        }
        AccessibilityWindowInfo shade = Phone.window(AccessibilityWindowInfo.TYPE_SYSTEM, new Rect(0, 0, 1080, 2340));
        shadowOf(shade).setFocused(true);
        phone.open(App.named(App.PACKAGE), shade);
        assertWithheld("system");

        phone.open(App.named("com.google.android.permissioncontroller"));
        phone.pass(SETTLE_MS);
        assertEquals(2, desktop.expect("gone", "screen").getJSONArray("nodes").length());
    }

    @Test
    public void anIgnoredAppGivesNoTreePictureOrSignOfUse() throws Exception {
        connect(App.named(App.PACKAGE));
        desktop.send("{type: settings, protocol: 1, ignored: [" + App.PACKAGE + "]}");
        assertWithheld("ignored");
        phone.event(TYPE_VIEW_SCROLLED, App.PACKAGE);
        phone.pass(1_000);
        desktop.expect();
    }

    private void assertWithheld(String reason) throws Exception {
        phone.pass(SETTLE_MS);
        JSONObject screen = desktop.expect("gone", "screen");
        assertEquals(reason, screen.getString("withheld"));
        assertEquals(0, screen.getJSONArray("nodes").length());
        assertEquals("failed", picture(720).getString("error"));
        show(example());
        assertEquals(List.of(), phone.overlays());
    }

    @Test
    public void aScreenThatNeverGoesQuietIsStillRead() throws Exception {
        connect(App.of(App.text("Loading", 300)));
        phone.change(App.of(App.text("Your email", 300)));
        for (int i = 0; i < 6; i++) {
            phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
            phone.pass(100);
        }
        assertTrue(desktop.expect("screen").toString().contains("Your email"));
    }

    @Test
    public void clocksTypingAndOurOwnWindowsDisturbNothing() throws Exception {
        connect(App.of(App.text("Resend in 0:29", 300), App.field("", 600)));
        show(example());
        phone.change(App.of(App.text("Resend in 0:28", 300), App.field("12", 600)));
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        phone.event(TYPE_WINDOWS_CHANGED, null);
        phone.event(TYPE_WINDOW_STATE_CHANGED, "org.companion.overlay");
        phone.event(TYPE_VIEW_SCROLLED, "com.android.systemui");
        phone.pass(1_000);
        desktop.expect();
        assertTrue(phone.showsMarks());
    }

    @Test
    public void aChangeClearsTheMarksOnlyIfItIsUnderOne() throws Exception {
        connect(form("Email", "Offer of the day"));
        show(example());
        phone.change(form("Email", "Another offer"));
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        phone.pass(SETTLE_MS);
        desktop.expect("screen");
        assertTrue(phone.showsMarks());

        phone.change(form("Thank you", "Another offer"));
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        phone.pass(SETTLE_MS);
        desktop.expect("gone", "screen");
        assertFalse(phone.showsMarks());
    }

    @Test
    public void aPageThatIsReplacedWithNoWindowEventHasGone() throws Exception {
        connect(App.of(App.text("Step one", 300), App.text("Next", 2000)));
        phone.change(App.of(App.text("Step two", 300), App.text("Finish", 2000)));
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        phone.pass(SETTLE_MS);
        desktop.expect("gone", "screen");
    }

    private static App form(String marked, String banner) {
        return App.of(App.text("Join", 300), App.text(marked, 830), App.text("Help", 1600), App.text(banner, 2000));
    }

    @Test
    public void aBannerClearsTheMarksOnlyIfItHoldsOne() throws Exception {
        showExample();
        // A RecyclerView gives its deltas. Flutter, Chromium and ViewPager leave both at -1.
        for (int[] deltas : new int[][] {{40, 0}, {0, 40}, {-1, -1}}) {
            scroll(App.text("", 2000), deltas);
            phone.pass(SETTLE_MS);
            assertTrue(phone.showsMarks());
        }
        desktop.expect();
        scroll(App.text("", 830), -1, -1);
        assertFalse(phone.showsMarks());
    }

    @Test
    public void aPageThatScrollsGoesThoughItHoldsNoMark() throws Exception {
        connect(App.named(App.PACKAGE));
        scroll(App.node("android.webkit.WebView", new Rect(0, 200, 1080, 2340)), -1, -1);
        desktop.expect("gone");
    }

    @Test
    public void aTickerDoesNotKeepTheMarksOff() throws Exception {
        connect(App.named(App.PACKAGE));
        phone.open(App.sample("01-sign-up"));
        for (int i = 0; i < 60; i++) {
            scroll(App.text("", 2000), -1, -1);
            phone.pass(100);
            if (i == 25) {
                desktop.expect("gone", "screen");
                show(example());
            }
        }
        desktop.expect();
        assertTrue(phone.showsMarks());
    }

    @Test
    public void anAppThatIsSlowToSayWhatScrolledStallsNothing() throws Exception {
        showExample();
        phone.appAnswers = new CompletableFuture<>();
        scroll(App.text("", 2000), 40, 0);
        phone.pass(SETTLE_MS);
        assertFalse("it may have been the page", phone.showsMarks());
        phone.tap(phone.chip());
        assertNotNull(phone.sheet());
    }

    private void scroll(AccessibilityNodeInfo view, int... deltas) {
        AccessibilityEvent event = new AccessibilityEvent(TYPE_VIEW_SCROLLED);
        event.setPackageName(App.PACKAGE);
        event.setScrollDeltaX(deltas[0]);
        event.setScrollDeltaY(deltas[1]);
        shadowOf(event).setSourceNode(view);
        phone.deliver(event);
        phone.pass(0);
    }

    @Test
    public void theKeyboardMakesNoMarkBlink() throws Exception {
        connect(App.of(App.field("", 830), App.text("Help", 1000), App.text("Phone", 1560)));
        show(example());
        // Views under the keyboard leave the tree.
        phone.change(App.of(App.field("", 830), App.text("Help", 1000)));
        phone.showAbove(Phone.window(AccessibilityWindowInfo.TYPE_INPUT_METHOD, new Rect(0, 1200, 1080, 2340)), "com.example.keys");
        assertTrue(phone.showsMarks());
        phone.pass(SETTLE_MS);
        assertFalse(desktop.expect("screen").isNull("keyboard"));
        assertTrue(phone.showsMarks());
    }

    @Test
    public void theVolumePanelLeavesTheMarksAndTheSheet() throws Exception {
        showExample();
        phone.tap(phone.chip());
        for (String from : List.of("com.android.systemui", "miui.systemui.plugin")) {
            phone.showAbove(Phone.window(AccessibilityWindowInfo.TYPE_SYSTEM, new Rect(900, 700, 1060, 1500)), from);
            phone.pass(1_000);
            assertNotNull(phone.sheet());
            assertTrue(phone.showsMarks());
        }
        desktop.expect();
    }

    @Test
    public void theShadeClearsEverythingAtOnce() throws Exception {
        showExample();
        AccessibilityWindowInfo shade = Phone.window(AccessibilityWindowInfo.TYPE_SYSTEM, new Rect(0, 0, 1080, 2340));
        shadowOf(shade).setFocused(true);
        phone.showAbove(shade, "com.android.systemui");
        assertEquals(List.of(), phone.overlays());
    }

    @Test
    public void aWebViewThatFillsLateAndSilentlyIsReadAgain() throws Exception {
        Rect page = new Rect(0, 500, 1080, 2340);
        connect(App.of(App.text("Sign in", 300), App.node("android.webkit.WebView", page)));
        phone.pass(700);
        phone.change(App.of(App.text("Sign in", 300), App.node("android.webkit.WebView", page, App.text("Email", 600))));
        phone.pass(2_000);
        assertTrue(desktop.expect("screen").toString().contains("Email"));
        phone.reads.set(0);
        phone.pass(5_000);
        assertEquals(0, phone.reads.get());
    }

    @Test
    public void anEndlessTreeIsCutShortWithinTheMessageLimit() throws Exception {
        connect(App.named(App.PACKAGE));
        for (String words : List.of("", "\u0001".repeat(50_000))) {
            AccessibilityNodeInfo loop = App.text(words, 300);
            shadowOf(loop).addChild(loop);
            phone.open(App.of(App.text("Feed", 100), loop));
            phone.pass(SETTLE_MS);
            assertTrue(desktop.expect("gone", "screen").getBoolean("truncated"));
            assertEquals("a field may be missing from it", "failed", picture(720).getString("error"));
        }
    }
}
