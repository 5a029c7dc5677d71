package org.companion.overlay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import android.graphics.Rect;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.net.ProtocolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.companion.overlay.fake.App;
import org.companion.overlay.protocol.Frame;
import org.companion.overlay.protocol.FromDesktop;
import org.companion.overlay.protocol.FromPhone;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.protocol.Node.Flag;
import org.companion.overlay.protocol.Overlay;
import org.companion.overlay.protocol.Screen;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.Test;

/** The same examples are read by tests/phone/overlay/, so both ends agree. */
public class ProtocolExamplesTest extends OnPhone {
    @Test
    public void writesEveryExampleFromThePhone() throws Exception {
        List<Node> nodes = List.of(
                new Node(new Rect(0, 0, 1080, 2340), -1, "android.widget.ScrollView", App.PACKAGE, "", "", "", "", 0,
                        Set.of(Flag.SCROLLABLE)),
                new Node(new Rect(66, 612, 1014, 762), 0, "android.widget.EditText", App.PACKAGE,
                        App.PACKAGE + ":id/pin", "", "PIN", "", 18,
                        Set.of(Flag.EDITABLE, Flag.FILLED, Flag.PASSWORD, Flag.CLICKABLE, Flag.FOCUSED)),
                new Node(new Rect(66, 800, 600, 860), 0, "", "", "", "Café “𠮷”", "", "a/b\n", 0, Set.of()));
        Map<String, Frame> frames = new TreeMap<>(Map.of(
                "hello", FromPhone.hello(1, 30),
                "screen", FromPhone.screen(7, new Screen(App.PACKAGE, new Screen.Geometry(1080, 2340, 0), nodes,
                        new Rect(0, 1500, 1080, 2340), List.of(new Rect(0, 0, 1080, 400)), true, null)),
                "screen_withheld", FromPhone.screen(8, new Screen(null, new Screen.Geometry(2340, 1080, 1), List.of(),
                        null, List.of(), false, Screen.Withheld.LOCKED)),
                "gone", FromPhone.gone(7),
                "picture", FromPhone.picture(7, List.of(new Rect(60, 606, 1020, 618)), new byte[1]),
                "picture_error", FromPhone.noPicture(7, FromPhone.PictureError.SHEET_OPEN),
                "action", FromPhone.action(FromPhone.Action.HIDE_TYPE, App.PACKAGE, "social_media"),
                "action_pause", FromPhone.action(FromPhone.Action.PAUSE, null, null),
                "concealed", FromPhone.concealed(),
                "pong", FromPhone.pong()));
        frames.put("commands", FromPhone.commands(2));
        Map<String, byte[]> examples = examples("from_phone");
        assertEquals(examples.keySet(), frames.keySet());
        for (String name : frames.keySet()) {
            assertEquals(name, plain(examples.get(name)), plain(frames.get(name).json()));
        }
    }

    @Test
    public void readsEveryExampleFromTheDesktop() throws Exception {
        Map<String, FromDesktop> read = new TreeMap<>();
        for (var example : examples("from_desktop").entrySet()) {
            read.put(example.getKey(), parse(example.getValue()));
        }
        Overlay overlay = ((FromDesktop.ShowOverlay) read.remove("overlay")).overlay();
        assertEquals(Map.of(
                "settings", new FromDesktop.Settings(1, true, Set.of("com.example.bank"), false),
                "settings_defaults", new FromDesktop.Settings(1, false, Set.of(), true),
                "want_screen", new FromDesktop.WantScreen(),
                "want_picture", new FromDesktop.WantPicture(7, 720, App.PACKAGE),
                "overlay_defaults", new FromDesktop.ShowOverlay(7, new Overlay(
                        null, Overlay.State.UNSUPPORTED_LANGUAGE, List.of(), List.of(), false, List.of(), List.of(), List.of(), null, false, List.of())),
                "clear", new FromDesktop.Clear(),
                "conceal", new FromDesktop.Conceal(true),
                "may_rest", new FromDesktop.MayRest(true),
                "ping", new FromDesktop.Ping()), read);

        assertEquals(new Overlay.Mark("email", false, box(example().getJSONArray("marks").getJSONObject(0).getJSONArray("box")),
                "Email", 0xFFD55E00, 0xFF000000, false), overlay.marks().get(0));
        assertTrue(overlay.hasPolicy() && overlay.marks().get(3).folded() && overlay.marks().get(4).icon());
        assertEquals(new Overlay.Run("share", true), overlay.cards().get(0).quotes().get(0).runs().get(1));
    }

    @Test
    public void refusesEveryMalformedExample() throws Exception {
        Map<String, byte[]> examples = examples("malformed");
        examples.put("deep", ("{\"a\":" + "[".repeat(1_000_000)).getBytes(UTF_8));
        examples.put("not UTF-8", new byte[] {'{', (byte) 0xff, '}'});
        examples.forEach((name, json) -> assertThrows(name, ProtocolException.class, () -> parse(json)));
    }

    @Test
    public void aDamagedOverlayIsRefusedOrDrawn() throws Exception {
        connect(App.of(App.text("Email", 300)));
        byte[] whole = example().toString().getBytes(UTF_8);
        Random random = new Random(1);
        int drawn = 0;
        for (int i = 0; i < 150; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) "09-\"[]{},:#n".charAt(random.nextInt(12));
            String overlay = new String(damaged, UTF_8);
            try {
                parse(("{\"type\":\"overlay\",\"seq\":1,\"overlay\":" + overlay + "}").getBytes(UTF_8));
                show(new JSONObject(overlay));
                drawn += phone.chip() == null ? 0 : 1;
            } catch (ProtocolException refused) {
                // Any other exception would crash the service.
            }
        }
        assertTrue(drawn > 20 && drawn < 150);
    }

    @Test
    public void framing() throws Exception {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        new Frame(FromPhone.pong().json(), HexFormat.of().parseHex("ffd8ff")).write(new DataOutputStream(written));
        String hex = Files.readString(EXAMPLES.resolve("frame.hex")).replaceAll("\\s", "");
        assertArrayEquals(HexFormat.of().parseHex(hex), written.toByteArray());
    }

    private static FromDesktop parse(byte[] json) throws ProtocolException {
        return FromDesktop.parse(new Frame(json, new byte[0]));
    }

    private static Map<String, byte[]> examples(String folder) throws Exception {
        Map<String, byte[]> examples = new TreeMap<>();
        try (var files = Files.newDirectoryStream(EXAMPLES.resolve(folder))) {
            for (Path file : files) {
                examples.put(file.getFileName().toString().replaceFirst("\\..*", ""), Files.readAllBytes(file));
            }
        }
        return examples;
    }

    /** JSON as maps and lists, which compare by value. */
    private static Object plain(Object json) throws Exception {
        if (json instanceof byte[] bytes) {
            return plain(new JSONObject(new String(bytes, UTF_8)));
        } else if (json instanceof JSONObject object) {
            Map<String, Object> map = new TreeMap<>();
            for (String name : (Iterable<String>) object::keys) {
                map.put(name, plain(object.get(name)));
            }
            return map;
        } else if (json instanceof JSONArray array) {
            List<Object> list = new ArrayList<>();
            for (int i = 0; i < array.length(); i++) {
                list.add(plain(array.get(i)));
            }
            return list;
        }
        return json;
    }
}
