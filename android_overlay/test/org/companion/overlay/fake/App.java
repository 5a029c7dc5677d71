package org.companion.overlay.fake;

import static org.robolectric.Shadows.shadowOf;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Canvas;
import android.graphics.Rect;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityNodeInfo;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;

/** An app's window: its tree, and its pixels if a test needs them. */
public record App(AccessibilityNodeInfo root, Bitmap pixels) {
    public static final String PACKAGE = "com.example.basket";
    private static final String SAMPLES = "../companion/simulator/sample_app/";

    public static App of(AccessibilityNodeInfo... children) {
        return new App(node("FrameLayout", new Rect(0, 0, 1080, 2340), children), null);
    }

    public static App named(String name) {
        App app = of(text("Balance", 300));
        app.root.setPackageName(name);
        return app;
    }

    public static App sample(String frame) throws Exception {
        Element hierarchy = DocumentBuilderFactory.newInstance().newDocumentBuilder()
                .parse(new File(SAMPLES + frame + ".xml")).getDocumentElement();
        byte[] png = Files.readAllBytes(Path.of(SAMPLES + frame + ".png"));
        return new App(node((Element) hierarchy.getFirstChild()), BitmapFactory.decodeByteArray(png, 0, png.length));
    }

    /** Real widgets, as Android itself describes and draws them. */
    public static App ofViews(View view) {
        Bitmap pixels = Bitmap.createBitmap(view.getWidth(), view.getHeight(), Bitmap.Config.ARGB_8888);
        view.draw(new Canvas(pixels));
        return new App(node(view), pixels);
    }

    public static AccessibilityNodeInfo text(String words, int top) {
        AccessibilityNodeInfo node = node("TextView", new Rect(66, top, 1014, top + 150));
        node.setText(words);
        return node;
    }

    public static AccessibilityNodeInfo field(String value, int top, AccessibilityNodeInfo... children) {
        AccessibilityNodeInfo node = node("EditText", new Rect(66, top, 1014, top + 150), children);
        node.setEditable(true);
        node.setText(value);
        return node;
    }

    public static AccessibilityNodeInfo node(String className, Rect box, AccessibilityNodeInfo... children) {
        AccessibilityNodeInfo node = new AccessibilityNodeInfo();
        node.setClassName(className.contains(".") ? className : "android.widget." + className);
        node.setPackageName(PACKAGE);
        node.setBoundsInScreen(box);
        node.setVisibleToUser(true);
        Arrays.stream(children).forEach(shadowOf(node)::addChild);
        return node;
    }

    private static AccessibilityNodeInfo node(Element element) {
        int[] edges = Arrays.stream(element.getAttribute("bounds").substring(1).split("[^-0-9]+"))
                .mapToInt(Integer::parseInt).toArray();
        AccessibilityNodeInfo node = node(element.getAttribute("class"), new Rect(edges[0], edges[1], edges[2], edges[3]));
        node.setPackageName(element.getAttribute("package"));
        node.setViewIdResourceName(element.getAttribute("resource-id"));
        node.setText(element.getAttribute("text"));
        node.setHintText(element.getAttribute("hint"));
        node.setContentDescription(element.getAttribute("content-desc"));
        node.setEditable(element.getAttribute("editable").equals("true"));
        node.setClickable(element.getAttribute("clickable").equals("true"));
        node.setInputType(Integer.parseInt(element.getAttribute("input-type")));
        for (var child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
            shadowOf(node).addChild(node((Element) child));
        }
        return node;
    }

    private static AccessibilityNodeInfo node(View view) {
        AccessibilityNodeInfo described = view.createAccessibilityNodeInfo();
        // Robolectric counts children that the view lists by id, so they go on a node of their own.
        AccessibilityNodeInfo node = view instanceof ViewGroup ? node("FrameLayout", new Rect()) : described;
        node.setBoundsInScreen(Phone.boundsOf(view));
        node.setPackageName(PACKAGE);
        node.setVisibleToUser(true);
        for (int i = 0; view instanceof ViewGroup group && i < group.getChildCount(); i++) {
            shadowOf(node).addChild(node(group.getChildAt(i)));
        }
        return node;
    }
}
