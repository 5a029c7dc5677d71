package org.companion.overlay;

import static org.robolectric.Shadows.shadowOf;

import android.content.pm.ApplicationInfo;
import android.content.pm.PackageInfo;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Rect;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityNodeInfo;
import android.widget.TextView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.companion.overlay.fake.App;
import org.companion.overlay.fake.Desktop;
import org.companion.overlay.fake.Framework;
import org.companion.overlay.fake.Phone;
import org.companion.overlay.fake.Sockets;
import org.json.JSONArray;
import org.json.JSONObject;
import org.junit.After;
import org.junit.Before;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;

/** A 1080x2340 phone with the service bound and the sample app installed. */
@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@Config(
        sdk = {30, 31, 33, 34, 35, 37},
        qualifiers = "w360dp-h780dp-xxhdpi",
        shadows = {
            Sockets.Server.class, Sockets.Peer.class, Sockets.Calls.class,
            Framework.Service.class, Framework.Event.class, Framework.Screenshot.class, Framework.Windows.class
        })
public abstract class OnPhone {
    static final Path EXAMPLES = Path.of("../tests/protocol_examples");
    static final int SETTLE_MS = 200;

    Phone phone;
    Desktop desktop;

    @Before
    public void switchOn() {
        phone = new Phone();
        PackageInfo sample = new PackageInfo();
        sample.packageName = App.PACKAGE;
        sample.applicationInfo = new ApplicationInfo();
        sample.applicationInfo.nonLocalizedLabel = "Basket";
        shadowOf(phone.service.getPackageManager()).installPackage(sample);
    }

    @After
    public void switchOff() {
        phone.appAnswers.complete(null);
        phone.service.onDestroy();
    }

    /** Opens the app, connects `desktop`, and returns the first screen. */
    JSONObject connect(App app) throws Exception {
        phone.open(app);
        desktop = new Desktop(phone);
        desktop.send("{type: settings, protocol: 1}");
        phone.pass(SETTLE_MS);
        return desktop.expect("hello", "screen");
    }

    /** The sample sign-up screen, with the example overlay on it. */
    void showExample() throws Exception {
        connect(App.sample("01-sign-up"));
        show(example());
    }

    void show(JSONObject overlay) throws Exception {
        desktop.send(new JSONObject().put("type", "overlay").put("seq", desktop.seq).put("overlay", overlay).toString());
    }

    static JSONObject example() throws Exception {
        return new JSONObject(Files.readString(EXAMPLES.resolve("from_desktop/overlay.json"))).getJSONObject("overlay");
    }

    void openEveryFold() {
        visibleViews(phone.sheet()).stream()
                .filter(view -> "Collapsed".equals(view.getStateDescription())).forEach(View::performClick);
        phone.pass(50);
    }

    JSONObject picture(int shortSide) throws Exception {
        desktop.send("{type: want_picture, seq: " + desktop.seq + ", short_side: " + shortSide + "}");
        phone.pass(1_100);
        return desktop.expect("picture");
    }

    /** The picture that the desktop last got. */
    Bitmap received() {
        return BitmapFactory.decodeByteArray(desktop.jpeg, 0, desktop.jpeg.length);
    }

    /** Tests draw in red whatever must not leave the phone. */
    App redAt(AccessibilityNodeInfo root, Rect... places) {
        Bitmap pixels = phone.blank();
        for (Rect place : places) {
            Canvas canvas = new Canvas(pixels);
            canvas.clipRect(place);
            canvas.drawColor(Color.RED);
        }
        return new App(root, pixels);
    }

    static boolean hasRed(Bitmap picture) {
        int[] pixels = new int[picture.getWidth() * picture.getHeight()];
        picture.getPixels(pixels, 0, picture.getWidth(), 0, 0, picture.getWidth(), picture.getHeight());
        return Arrays.stream(pixels).anyMatch(pixel -> (pixel >> 16 & 0xff) - (pixel >> 8 & 0xff) > 40);
    }

    static Rect box(JSONArray edges) {
        return new Rect(edges.optInt(0), edges.optInt(1), edges.optInt(2), edges.optInt(3));
    }

    static List<View> visibleViews(View root) {
        List<View> views = new ArrayList<>();
        if (root.getVisibility() == View.VISIBLE) {
            views.add(root);
            for (int i = 0; root instanceof ViewGroup group && i < group.getChildCount(); i++) {
                views.addAll(visibleViews(group.getChildAt(i)));
            }
        }
        return views;
    }

    static String words(View root) {
        return String.join("\n", visibleViews(root).stream()
                .filter(TextView.class::isInstance).map(view -> ((TextView) view).getText()).toList());
    }
}
