package org.companion.overlay;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.os.Looper;
import java.time.Duration;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Desktop;
import org.companion.overlay.fake.Phone;
import org.companion.overlay.launcher.LauncherActivity;
import org.junit.Test;
import org.robolectric.Robolectric;
import org.robolectric.shadows.ShadowSystemClock;

public class RestTest extends OnPhone {
    @Test
    public void restsTenMinutesAfterTheLastCommandHasGone() throws Exception {
        connect(App.named(App.PACKAGE));
        Desktop capture = new Desktop(phone);
        capture.send("{type: settings, protocol: 1, draws: false}");
        assertEquals(2, tell(true));
        leave(desktop);
        assertFalse(isOffAfter(3_600));
        leave(capture);
        assertFalse(isOffAfter(590));
        Desktop doctor = new Desktop(phone);
        doctor.expect("hello");
        leave(doctor);
        assertTrue(isOffAfter(11));
    }

    @Test
    public void aCommandThatComesBackStopsTheCountdown() throws Exception {
        assertEquals(0, tell(true));
        assertFalse(isOffAfter(590));
        connect(App.named(App.PACKAGE));
        assertFalse(isOffAfter(700));
    }

    @Test
    public void staysOnWhereTheComputerCouldNotSwitchItOnAgain() throws Exception {
        assertFalse(isOffAfter(700));
        tell(true);
        tell(false);
        assertFalse(isOffAfter(700));
    }

    @Test
    public void countsTheTimeThatThePhoneSleeps() throws Exception {
        tell(true);
        ShadowSystemClock.simulateDeepSleep(Duration.ofMinutes(10));
        assertTrue(isOffAfter(1));
    }

    @Test
    public void stillRestsAfterARestart() throws Exception {
        tell(true);
        phone.service.onDestroy();
        assertFalse(isOffAfter(700));
        phone = new Phone();
        assertTrue(isOffAfter(601));
    }

    @Test
    public void theLauncherSaysSo() throws Exception {
        LauncherActivity launcher = Robolectric.setupActivity(LauncherActivity.class);
        assertFalse(words(launcher.findViewById(R.id.status_detail)).contains("ten minutes"));
        tell(true);
        assertTrue(words(launcher.findViewById(R.id.status_detail)).contains("ten minutes"));
        assertTrue(isOffAfter(601));
        assertEquals("Resting", words(launcher.findViewById(R.id.status)));
        Bitmap picture = phone.blank();
        launcher.getWindow().getDecorView().draw(new Canvas(picture));
        Phone.save("launcher-resting", picture);
    }

    /** Returns how many commands the phone says are using it. */
    private int tell(boolean mayRest) throws Exception {
        Desktop setUp = new Desktop(phone);
        setUp.send("{type: may_rest, allowed: " + mayRest + "}");
        int count = setUp.expect("hello", "commands").getInt("count");
        leave(setUp);
        return count;
    }

    private static void leave(Desktop leaving) throws Exception {
        leaving.socket.shutdownOutput();
        leaving.awaitDrop();
    }

    private boolean isOffAfter(int seconds) {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(seconds));
        return phone.switchedItselfOff;
    }
}
