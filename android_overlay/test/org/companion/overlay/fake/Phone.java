package org.companion.overlay.fake;

import static org.robolectric.Shadows.shadowOf;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Rect;
import android.os.Build;
import android.os.Looper;
import android.os.SystemClock;
import android.provider.Settings;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import android.view.WindowManager.LayoutParams;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityWindowInfo;
import android.view.animation.AnimationUtils;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.companion.overlay.OverlayService;
import org.companion.overlay.R;
import org.companion.overlay.screen.Displays;
import org.robolectric.Robolectric;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowWindowManagerImpl;
import org.robolectric.util.ReflectionHelpers;

/** The real service on the Android framework, with a clock that moves only when a test says. */
public final class Phone {
    public static final int BAR = 72;
    public static final int CUTOUT = 96;
    private static final int SHADOW = 96;
    private static final int OTHER_WINDOW = 9_999;

    public final OverlayService service = Robolectric.setupService(OverlayService.class);
    public final AtomicInteger reads = new AtomicInteger();
    public int shotsTooSoon;
    public int windowId;
    public boolean switchedItselfOff;
    /** Replace it with one that is not done, to stall the app in front. */
    public volatile CompletableFuture<Void> appAnswers = CompletableFuture.completedFuture(null);
    volatile List<AccessibilityWindowInfo> windows = List.of();
    private App app;
    private App outgoing;
    private long transitionEndsAt;

    public Phone() {
        Framework.phone = this;
        Sockets.peerUid = 2000;
        Sockets.timeoutDivisor = 0;
        bind();
    }

    public void bind() {
        ReflectionHelpers.callInstanceMethod(service, "onServiceConnected");
    }

    /** Opens a new window. Its event comes at first layout, when the transition has only begun. */
    public void open(App next, AccessibilityWindowInfo... above) {
        outgoing = app;
        transitionEndsAt = SystemClock.uptimeMillis() + transitionMs();
        windowId++;
        change(next, above);
        event(AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED, next.root().getPackageName());
    }

    /** From Android 14 a window that filters obscured touches is listed, but gives no root and no event. */
    public void openSensitive(App next) {
        windowId++;
        change(next);
        Rect frame = new Rect();
        next.root().getBoundsInScreen(frame);
        shadowOf(windows.get(0)).setBoundsInScreen(frame);
        shadowOf(windows.get(0)).setRoot(null);
        event(AccessibilityEvent.TYPE_WINDOWS_CHANGED, null);
    }

    /** Shows a window that leaves the focus with the app, such as the keyboard or the volume panel. */
    public void showAbove(AccessibilityWindowInfo window, String from) {
        shadowOf(window).setId(OTHER_WINDOW);
        windows = Stream.concat(Stream.of(window), windows.stream()).toList();
        for (int type : new int[] {AccessibilityEvent.TYPE_WINDOWS_CHANGED, AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED}) {
            AccessibilityEvent event = new AccessibilityEvent(type);
            event.setPackageName(type == AccessibilityEvent.TYPE_WINDOWS_CHANGED ? null : from);
            shadowOf(event).setWindowId(OTHER_WINDOW);
            deliver(event);
        }
    }

    /** The longest of this Android's own animations between windows, at the speed that the user has set. */
    private long transitionMs() {
        long longest = Stream.of("activity_open_enter", "activity_close_exit", "task_open_enter", "task_close_exit")
                .map(name -> service.getResources().getIdentifier(name, "anim", "android"))
                .mapToLong(id -> AnimationUtils.loadAnimation(service, id).computeDurationHint())
                .max().getAsLong();
        return Math.round(longest * Settings.Global.getFloat(
                service.getContentResolver(), Settings.Global.TRANSITION_ANIMATION_SCALE, 1));
    }

    /** Changes what the window holds, and sends no event. */
    public void change(App next, AccessibilityWindowInfo... above) {
        app = next;
        AccessibilityWindowInfo window = window(AccessibilityWindowInfo.TYPE_APPLICATION, Displays.geometry(service).box());
        shadowOf(window).setLayer(0);
        shadowOf(window).setId(windowId);
        shadowOf(window).setFocused(true);
        shadowOf(window).setRoot(next.root());
        shadowOf(next.root()).setAccessibilityWindowInfo(window);
        windows = Stream.concat(Stream.of(above), Stream.of(window)).toList();
    }

    public static AccessibilityWindowInfo window(int type, Rect box) {
        AccessibilityWindowInfo window = new AccessibilityWindowInfo();
        shadowOf(window).setType(type);
        shadowOf(window).setLayer(1);
        shadowOf(window).setBoundsInScreen(box);
        return window;
    }

    public void event(int type, CharSequence from) {
        AccessibilityEvent event = new AccessibilityEvent(type);
        event.setPackageName(from);
        shadowOf(event).setWindowId(windowId);
        deliver(event);
    }

    /** Android empties the service's cache before it hands over an event about windows. */
    public void deliver(AccessibilityEvent event) {
        if ((event.getEventType() & (AccessibilityEvent.TYPE_WINDOWS_CHANGED | AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED)) != 0) {
            Shadow.<Framework.Service>extract(service).cached = null;
        }
        service.onAccessibilityEvent(event);
    }

    /** Lets time pass, with the other threads keeping up. */
    public void pass(int milliseconds) {
        for (int passed = 0; passed <= milliseconds; passed += 10) {
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(passed == 0 ? 0 : 10));
            Object session = ReflectionHelpers.getField(service, "session");
            if (session != null) {
                for (String name : appAnswers.isDone() ? List.of("worker", "scrollWorker") : List.of("worker")) {
                    CompletableFuture.runAsync(() -> {}, ReflectionHelpers.<ExecutorService>getField(session, name)).join();
                }
            }
            shadowOf(Looper.getMainLooper()).idle();
        }
    }

    /** Waits for other threads or processes, moving the clock by `step` each time round. */
    public void await(String what, int step, BooleanSupplier done) throws InterruptedException {
        long deadline = System.currentTimeMillis() + 300_000;
        for (pass(step); !done.getAsBoolean(); pass(step)) {
            if (System.currentTimeMillis() > deadline) {
                throw new AssertionError("Gave up waiting for " + what);
            }
            Thread.sleep(Math.max(1, step));
        }
    }

    /** Our visible windows, bottom first. */
    public List<View> overlays() {
        ShadowWindowManagerImpl manager = Shadow.extract(service.getSystemService(WindowManager.class));
        List<View> views = new ArrayList<>(manager.getViews());
        views.removeIf(view -> params(view).type != LayoutParams.TYPE_ACCESSIBILITY_OVERLAY
                || view.getVisibility() != View.VISIBLE);
        for (View view : views) {
            int width = params(view).width;
            int height = params(view).height;
            view.measure(View.MeasureSpec.makeMeasureSpec(width, View.MeasureSpec.EXACTLY),
                    View.MeasureSpec.makeMeasureSpec(height, View.MeasureSpec.EXACTLY));
            view.layout(0, 0, width, height);
        }
        return views;
    }

    public View chip() {
        return windowWith(R.id.count);
    }

    public View sheet() {
        return windowWith(R.id.panel);
    }

    private View windowWith(int id) {
        return overlays().stream().filter(view -> view.findViewById(id) != null).findFirst().orElse(null);
    }

    /** Whether the marks' window draws anything at all. */
    public boolean showsMarks() {
        Bitmap drawn = blank();
        overlays().stream().filter(view -> !(view instanceof ViewGroup)).forEach(view -> view.draw(new Canvas(drawn)));
        return !drawn.sameAs(blank());
    }

    /** Taps where the view is, so that the touch has to find it through its window. */
    public void tap(View view) {
        Rect box = boundsOf(view);
        touch(view.getRootView(), MotionEvent.ACTION_DOWN, box.centerX(), box.centerY());
        touch(view.getRootView(), MotionEvent.ACTION_UP, box.centerX(), box.centerY());
        pass(100);
    }

    public void touch(View window, int action, int x, int y) {
        MotionEvent event = MotionEvent.obtain(0, 0, action, x, y, 0);
        event.offsetLocation(-params(window).x, -params(window).y);
        window.dispatchTouchEvent(event);
    }

    public static Rect boundsOf(View view) {
        Rect box = new Rect(0, 0, view.getWidth(), view.getHeight());
        View each = view;
        for (; each.getParent() instanceof View parent; each = parent) {
            box.offset(each.getLeft() - parent.getScrollX(), each.getTop() - parent.getScrollY());
        }
        box.offset(params(each).x, params(each).y);
        return box;
    }

    public static LayoutParams params(View window) {
        return (LayoutParams) window.getLayoutParams();
    }

    /** The app with our windows over it. */
    public Bitmap display() {
        Bitmap display = blank();
        display.eraseColor(Color.WHITE);
        if (app != null && app.pixels() != null) {
            new Canvas(display).drawBitmap(app.pixels(), null, new Rect(0, 0, display.getWidth(), display.getHeight()), null);
        }
        return drawOverlays(display);
    }

    /** The display, half of which is the outgoing window's during a transition. */
    Bitmap screenshot() {
        Bitmap display = display();
        if (SystemClock.uptimeMillis() < transitionEndsAt && outgoing != null && outgoing.pixels() != null) {
            new Canvas(display).drawBitmap(outgoing.pixels(), -display.getWidth() / 2f, 0, null);
        }
        return display;
    }

    /** The front window's own layer, which has a clear margin for its shadow. */
    Bitmap surface() {
        Rect frame = new Rect();
        app.root().getBoundsInScreen(frame);
        Bitmap surface = Bitmap.createBitmap(frame.width() + 2 * SHADOW, frame.height() + 2 * SHADOW, Bitmap.Config.ARGB_8888);
        new Canvas(surface).drawBitmap(
                app.pixels(), frame, new Rect(SHADOW, SHADOW, SHADOW + frame.width(), SHADOW + frame.height()), null);
        return surface;
    }

    public Bitmap drawOverlays(Bitmap onto) {
        for (View view : overlays()) {
            Canvas canvas = new Canvas(onto);
            canvas.translate(params(view).x, params(view).y);
            view.draw(canvas);
        }
        return onto;
    }

    public Bitmap blank() {
        Rect box = Displays.geometry(service).box();
        return Bitmap.createBitmap(box.width(), box.height(), Bitmap.Config.ARGB_8888);
    }

    public static void save(String name, Bitmap picture) throws IOException {
        Path folder = Files.createDirectories(Path.of("build/pictures", String.valueOf(Build.VERSION.SDK_INT)));
        try (OutputStream out = Files.newOutputStream(folder.resolve(name + ".png"))) {
            picture.compress(Bitmap.CompressFormat.PNG, 100, out);
        }
    }
}
