package org.companion.overlay.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import android.graphics.Rect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.json.JSONObject;

/** What the phone sends. */
public final class FromPhone {
    public enum Action { PAUSE, RESUME, HIDE_TYPE, SHOW_TYPE, IGNORE_APP, READ }

    public enum PictureError { STALE, TOO_SOON, SECURE, SHEET_OPEN, FAILED }

    private static final byte[] NO_BLOB = {};

    private FromPhone() {}

    public static Frame hello(long apkVersion, int sdk) {
        return frame(NO_BLOB, "type", "hello",
                "protocol", Frame.VERSION, "apk_version", apkVersion, "sdk", sdk);
    }

    public static Frame screen(int seq, Screen screen) {
        return frame(NO_BLOB, "type", "screen",
                "seq", seq,
                "app", screen.app(),
                "width", screen.geometry().width(),
                "height", screen.geometry().height(),
                "rotation", screen.geometry().rotation(),
                "nodes", screen.nodes().stream().map(FromPhone::node).collect(toList()),
                "keyboard", edges(screen.keyboard()),
                "covers", screen.covers().stream().map(FromPhone::edges).collect(toList()),
                "truncated", screen.truncated(),
                "withheld", wireName(screen.withheld()));
    }

    public static Frame gone(int seq) {
        return frame(NO_BLOB, "type", "gone", "seq", seq);
    }

    public static Frame picture(int seq, List<Rect> masks, byte[] jpeg) {
        return frame(jpeg, "type", "picture",
                "seq", seq, "masks", masks.stream().map(FromPhone::edges).collect(toList()));
    }

    public static Frame noPicture(int seq, PictureError error) {
        return frame(NO_BLOB, "type", "picture", "seq", seq, "error", wireName(error));
    }

    public static Frame action(Action action, String app, String dataType) {
        return frame(NO_BLOB, "type", "action",
                "action", wireName(action), "app", app, "data_type", dataType);
    }

    public static Frame concealed() {
        return frame(NO_BLOB, "type", "concealed");
    }

    public static Frame commands(long count) {
        return frame(NO_BLOB, "type", "commands", "count", count);
    }

    public static Frame pong() {
        return frame(NO_BLOB, "type", "pong");
    }

    static String wireName(Enum<?> value) {
        return value == null ? null : value.name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Object> node(Node node) {
        Map<String, Object> fields = object(
                "box", edges(node.box()),
                "parent", node.parent(),
                "class_name", node.className(),
                "package", node.packageName(),
                "resource_id", node.resourceId(),
                "text", node.text(),
                "hint", node.hint(),
                "description", node.description(),
                "input_type", node.inputType());
        fields.values().removeIf(""::equals);
        fields.remove("input_type", 0);
        node.flags().forEach(flag -> fields.put(wireName(flag), true));
        return fields;
    }

    private static List<Integer> edges(Rect box) {
        return box == null ? null : List.of(box.left, box.top, box.right, box.bottom);
    }

    private static Frame frame(byte[] blob, Object... namesAndValues) {
        return new Frame(new JSONObject(object(namesAndValues)).toString().getBytes(UTF_8), blob);
    }

    private static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return fields;
    }
}
