package org.companion.overlay.protocol;

import android.graphics.Color;
import android.graphics.Rect;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Typed, bounded access to an untrusted JSON object. An absent or null field has its default. */
record Fields(JSONObject json) {
    static final int MAX_TEXT_CHARS = 5_000;
    private static final int MAX_COORDINATE = 1 << 15;

    interface Parser<T> {
        T parse(Fields fields) throws JSONException;
    }

    String text(String name) throws JSONException {
        return clip(as(String.class, json.get(name)));
    }

    String textOrNull(String name) throws JSONException {
        return json.isNull(name) ? null : text(name);
    }

    int number(String name) throws JSONException {
        return as(Integer.class, json.get(name));
    }

    boolean flag(String name, boolean otherwise) throws JSONException {
        return json.isNull(name) ? otherwise : as(Boolean.class, json.get(name));
    }

    int color(String name) throws JSONException {
        String text = text(name);
        if (!text.matches("#[0-9a-fA-F]{6}")) {
            throw new JSONException("Not a colour");
        }
        return Color.parseColor(text);
    }

    Rect box(String name) throws JSONException {
        JSONArray edges = json.getJSONArray(name);
        return new Rect(edge(edges, 0), edge(edges, 1), edge(edges, 2), edge(edges, 3));
    }

    Fields object(String name) throws JSONException {
        return new Fields(json.getJSONObject(name));
    }

    List<String> texts(String name, int limit) throws JSONException {
        List<String> texts = new ArrayList<>();
        for (Object item : items(name, limit)) {
            texts.add(clip(as(String.class, item)));
        }
        return texts;
    }

    <T> List<T> objects(String name, int limit, Parser<T> parser) throws JSONException {
        List<T> objects = new ArrayList<>();
        for (Object item : items(name, limit)) {
            objects.add(parser.parse(new Fields(as(JSONObject.class, item))));
        }
        return objects;
    }

    private List<Object> items(String name, int limit) throws JSONException {
        JSONArray array = json.isNull(name) ? new JSONArray() : json.getJSONArray(name);
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Math.min(limit, array.length()); i++) {
            items.add(array.get(i));
        }
        return items;
    }

    private static int edge(JSONArray edges, int index) throws JSONException {
        int edge = as(Integer.class, edges.get(index));
        return Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, edge));
    }

    private static String clip(String text) {
        return text.length() > MAX_TEXT_CHARS ? text.substring(0, MAX_TEXT_CHARS) + "…" : text;
    }

    private static <T> T as(Class<T> type, Object value) throws JSONException {
        if (!type.isInstance(value)) {
            throw new JSONException("Expected " + type.getSimpleName());
        }
        return type.cast(value);
    }
}
