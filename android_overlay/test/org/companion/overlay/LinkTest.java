package org.companion.overlay;

import static android.view.accessibility.AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import android.content.pm.PackageManager;
import android.os.Build;
import android.view.accessibility.AccessibilityNodeInfo;
import java.io.DataOutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.stream.IntStream;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Desktop;
import org.companion.overlay.fake.Sockets;
import org.companion.overlay.protocol.Frame;
import org.json.JSONObject;
import org.junit.Test;

public class LinkTest extends OnPhone {
    @Test
    public void asksForNoPermission() throws Exception {
        String[] requested = phone.service.getPackageManager()
                .getPackageInfo("org.companion.overlay", PackageManager.GET_PERMISSIONS).requestedPermissions;
        assertNull(requested);
    }

    @Test
    public void greetsAdbAndNobodyElse() throws Exception {
        assertEquals("companion_overlay", Sockets.name);
        for (int uid : new int[] {10234, 1000}) {
            Sockets.peerUid = uid;
            Desktop app = new Desktop(phone);
            app.expect();
            assertTrue(app.dropped);
        }
        for (int uid : new int[] {2000, 0}) {
            Sockets.peerUid = uid;
            JSONObject hello = new Desktop(phone).expect("hello");
            assertEquals(3, hello.getInt("apk_version"));
            assertEquals(Build.VERSION.SDK_INT, hello.getInt("sdk"));
        }
    }

    @Test
    public void readsNothingBeforeSettingsOrAfterTheDesktopLeaves() throws Exception {
        Desktop early = new Desktop(phone);
        early.expect("hello");
        phone.open(App.named(App.PACKAGE));
        phone.pass(3_000);
        early.send("{type: want_screen}");
        assertTrue(early.dropped);
        assertEquals(0, phone.reads.get());

        connect(App.named(App.PACKAGE));
        desktop.socket.shutdownOutput();
        desktop.awaitDrop();
        phone.reads.set(0);
        phone.open(App.named(App.PACKAGE));
        phone.pass(3_000);
        assertEquals(0, phone.reads.get());
    }

    @Test
    public void dropsAnotherProtocolVersion() throws Exception {
        Desktop newer = new Desktop(phone);
        newer.send("{type: settings, protocol: 2}");
        assertTrue(newer.dropped);
    }

    @Test
    public void aBadMessageEndsItsLinkAndClearsTheOverlay() throws Exception {
        int[][] headers = {{Frame.MAX_JSON_BYTES + 1, 0}, {2, Frame.MAX_BLOB_BYTES + 1}, {-1, -1}, {0, 0}};
        for (int[] header : headers) {
            showExample();
            DataOutputStream out = new DataOutputStream(desktop.socket.getOutputStream());
            out.writeInt(header[0]);
            out.writeInt(header[1]);
            desktop.awaitDrop();
            assertEquals(List.of(), phone.overlays());
        }
    }

    @Test
    public void aCablePulledMidMessageClearsTheOverlay() throws Exception {
        showExample();
        desktop.socket.getOutputStream().write(new byte[] {0, 0, 0, 50, 0, 0, 0, 0, '{'});
        desktop.socket.close();
        phone.await("the overlay to go", 0, () -> phone.overlays().isEmpty());
    }

    @Test
    public void dropsASilentDesktop() throws Exception {
        Sockets.timeoutDivisor = 100;
        new Desktop(phone).awaitDrop();
    }

    @Test
    public void aDesktopThatStopsReadingHoldsNobodyUp() throws Exception {
        connect(App.of(IntStream.range(0, 400).mapToObj(i -> App.text("x".repeat(990), 300))
                .toArray(AccessibilityNodeInfo[]::new)));
        try (Socket deaf = new Socket(InetAddress.getLoopbackAddress(), Sockets.listening.getLocalPort())) {
            Desktop.write(deaf, "{\"type\":\"settings\",\"protocol\":1,\"ignored\":[\"com.example.bank\"]}");
            for (int i = 0; i < 100; i++) {
                desktop.send("{type: want_screen}");
                desktop.received();
            }
            // Its settings no longer hold, so it has been dropped.
            phone.open(App.named("com.example.bank"));
            phone.pass(SETTLE_MS);
            assertTrue(desktop.expect("gone", "screen").isNull("withheld"));
        }
    }

    @Test
    public void takesFourDesktopsAndTheStrictestSettings() throws Exception {
        showExample();
        Desktop capture = new Desktop(phone);
        capture.send("{type: settings, protocol: 1, draws: false, ignored: [com.example.bank]}");
        new Desktop(phone).expect("hello");
        new Desktop(phone).expect("hello");
        new Desktop(phone).expect();

        desktop.received();
        capture.received();
        phone.open(App.named("com.example.bank"));
        phone.pass(SETTLE_MS);
        assertEquals("ignored", desktop.expect("gone", "screen").getString("withheld"));
        assertEquals("ignored", capture.expect("gone", "screen").getString("withheld"));
    }

    @Test
    public void concealsUntilTheClientThatAskedLeaves() throws Exception {
        showExample();
        phone.pass(600);
        Desktop capture = new Desktop(phone);
        capture.send("{type: settings, protocol: 1, draws: false}");
        capture.expect("hello", "screen");
        capture.send("{type: conceal, hidden: true}");
        capture.expect();
        phone.pass(150);
        capture.expect("concealed");
        desktop.expect("screen");
        show(example());
        assertEquals(List.of(), phone.overlays());

        capture.send("{type: clear}");
        capture.socket.close();
        phone.await("the marks to return", 0, phone::showsMarks);
    }

    @Test
    public void freesItsNameAndWindowsWhenSwitchedOff() throws Exception {
        showExample();
        phone.service.onUnbind(null);
        desktop.awaitDrop();
        assertEquals(List.of(), phone.overlays());
        phone.event(TYPE_WINDOW_CONTENT_CHANGED, App.PACKAGE);
        phone.bind();
        showExample();
        assertTrue(phone.showsMarks());
    }

    @Test
    public void waitsForItsNameIfItIsTaken() throws Exception {
        phone.service.onUnbind(null);
        Sockets.name = "companion_overlay";
        phone.bind();
        phone.pass(3_000);
        assertTrue(Sockets.listening.isClosed());
        Sockets.name = null;
        phone.pass(3_000);
        assertFalse(Sockets.listening.isClosed());
        new Desktop(phone).expect("hello");
    }
}
