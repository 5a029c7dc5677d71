package org.companion.overlay;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.graphics.Color;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Phone;
import org.companion.overlay.fake.Sockets;
import org.json.JSONObject;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

/** The service against the real Python daemon, with its detector and the sample app's stored policy. */
@Config(sdk = 37)
public class DaemonTest extends OnPhone {
    @Rule
    public final TemporaryFolder home = new TemporaryFolder();

    private Process daemon;
    private BufferedReader results;

    @After
    public void stopDaemon() {
        daemon.destroyForcibly();
    }

    @Test
    public void marksTheSampleAppAndRemembersWhatIsHidden() throws Exception {
        ProcessBuilder command = new ProcessBuilder(System.getProperty("companion.python"), "test/daemon.py",
                String.valueOf(Sockets.listening.getLocalPort()));
        command.environment().put("COMPANION_HOME", home.getRoot().getPath());
        daemon = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        results = daemon.inputReader();

        App signUp = App.sample("01-sign-up");
        phone.open(signUp);
        assertEquals("read", awaitPictureRead().getString("state"));
        Phone.save("daemon-sign-up", phone.display());
        JSONObject email = example().getJSONArray("marks").getJSONObject(0);
        int onOutline = phone.display().getPixel(box(email.getJSONArray("box")).centerX(), box(email.getJSONArray("box")).bottom);
        assertEquals(Color.parseColor(email.getString("color")), onOutline);

        phone.tap(phone.chip());
        Phone.save("daemon-sign-up-sheet", phone.display());
        assertTrue(words(phone.sheet()).contains("Collected"));
        phone.tap(phone.sheet().findViewById(R.id.close));

        phone.open(App.sample("02-map"));
        awaitPictureRead();
        Phone.save("daemon-map", phone.display());
        RuntimeEnvironment.setQualifiers("+night");
        phone.service.onConfigurationChanged(phone.service.getResources().getConfiguration());
        awaitPictureRead();
        phone.tap(phone.chip());
        Phone.save("daemon-dark-sheet", phone.display());

        phone.open(signUp);
        awaitPictureRead();
        String before = phone.chip().getContentDescription().toString();
        phone.tap(phone.chip());
        String hidden = words(phone.sheet().findViewWithTag("name").findViewById(R.id.title));
        phone.sheet().findViewWithTag("name").findViewById(R.id.hide).performClick();
        phone.open(signUp);
        awaitPictureRead();
        assertTrue(before.contains(hidden));
        assertFalse(before.contains("is hidden"));
        assertTrue(phone.chip().getContentDescription().toString().contains(hidden + " is hidden in this app"));

        phone.service.onUnbind(null);
        assertEquals(0, daemon.waitFor());
    }

    /** The daemon prints a line when it has read a screen's picture and sent the overlay. */
    private JSONObject awaitPictureRead() throws Exception {
        phone.await("the daemon", 50, this::hasResult);
        JSONObject result = new JSONObject(results.readLine());
        phone.await("its overlay", 50, () -> phone.chip() != null);
        Thread.sleep(500);
        phone.pass(0);
        return result;
    }

    private boolean hasResult() {
        assertTrue("The daemon stopped.", daemon.isAlive());
        try {
            return results.ready();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
