package org.companion.overlay.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashSet;
import java.util.Set;
import org.json.JSONException;
import org.json.JSONObject;

/** What the desktop sends. */
public sealed interface FromDesktop {
    record Settings(int protocol, boolean paused, Set<String> ignored, boolean draws)
            implements FromDesktop {
        public Settings withPaused(boolean now) {
            return new Settings(protocol, now, ignored, draws);
        }

        public Settings ignoring(String app) {
            Set<String> more = new HashSet<>(ignored);
            more.add(app);
            return new Settings(protocol, paused, more, draws);
        }
    }

    record WantScreen() implements FromDesktop {}

    /** `promptOf` names the app that asks, if the desktop found a permission dialog in front; or is null. */
    record WantPicture(int seq, int shortSide, String promptOf) implements FromDesktop {}

    record ShowOverlay(int seq, Overlay overlay) implements FromDesktop {}

    record Clear() implements FromDesktop {}

    record Conceal(boolean hidden) implements FromDesktop {}

    record MayRest(boolean allowed) implements FromDesktop {}

    record Ping() implements FromDesktop {}

    static FromDesktop parse(Frame frame) throws ProtocolException {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(frame.json())).toString();
            return parse(new Fields(new JSONObject(text)));
        } catch (JSONException | CharacterCodingException | StackOverflowError malformed) {
            // The cause quotes the message, which must stay out of the log.
            throw new ProtocolException("A message is malformed");
        }
    }

    private static FromDesktop parse(Fields fields) throws JSONException {
        return switch (fields.text("type")) {
            case "settings" -> new Settings(
                    fields.number("protocol"),
                    fields.flag("paused", false),
                    new HashSet<>(fields.texts("ignored", Integer.MAX_VALUE)),
                    fields.flag("draws", true));
            case "want_screen" -> new WantScreen();
            case "want_picture" -> new WantPicture(
                    fields.number("seq"), fields.number("short_side"), fields.textOrNull("prompt_of"));
            case "overlay" -> new ShowOverlay(
                    fields.number("seq"), Overlay.parse(fields.object("overlay")));
            case "clear" -> new Clear();
            case "conceal" -> new Conceal(fields.json().getBoolean("hidden"));
            case "may_rest" -> new MayRest(fields.json().getBoolean("allowed"));
            case "ping" -> new Ping();
            default -> throw new JSONException("Unknown type");
        };
    }
}
