package org.companion.overlay.picture;

import android.accessibilityservice.AccessibilityService;
import android.accessibilityservice.AccessibilityService.ScreenshotResult;
import android.graphics.Bitmap;
import android.graphics.Rect;
import android.hardware.HardwareBuffer;
import android.os.Build;
import android.os.Handler;
import android.os.SystemClock;
import android.view.Display;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.companion.overlay.link.Client;
import org.companion.overlay.protocol.Frame;
import org.companion.overlay.protocol.FromDesktop.WantPicture;
import org.companion.overlay.protocol.FromPhone;
import org.companion.overlay.protocol.FromPhone.PictureError;
import org.companion.overlay.screen.Reading;
import org.companion.overlay.screen.ScreenReader;
import org.companion.overlay.screen.ScreenWatcher;
import org.companion.overlay.screen.Transition;

/** Answers each want_picture once, one at a time, within Android's screenshot limit. Main thread only. */
public final class Camera {
    private static final long INTERVAL_MS = Build.VERSION.SDK_INT == Build.VERSION_CODES.R ? 1_050 : 380;
    private static final long TIMEOUT_MS = 5_000;

    private final AccessibilityService service;
    private final Handler main;
    private final Executor worker;
    private final ScreenReader reader;
    private final ScreenWatcher watcher;
    private final Transition transition;
    private final Supplier<List<Rect>> painted;
    private final Map<Client, WantPicture> waiting = new LinkedHashMap<>();
    private final Runnable next = this::next;
    private Shot shot;
    private long allowedAt;

    public Camera(AccessibilityService service, Handler main, Executor worker, ScreenReader reader,
            ScreenWatcher watcher, Transition transition, Supplier<List<Rect>> painted) {
        this.service = service;
        this.main = main;
        this.worker = worker;
        this.reader = reader;
        this.watcher = watcher;
        this.transition = transition;
        this.painted = painted;
    }

    public void request(Client client, WantPicture want) {
        WantPicture replaced = waiting.put(client, want);
        if (replaced != null) {
            client.send(FromPhone.noPicture(replaced.seq(), PictureError.STALE));
        }
        next();
    }

    public void forget(Client client) {
        waiting.remove(client);
    }

    private void next() {
        waiting.entrySet().removeIf(entry -> refuse(entry.getKey(), entry.getValue()));
        main.removeCallbacks(next);
        if (shot != null || waiting.isEmpty()) {
            return;
        }
        long readyAt = Math.max(allowedAt, transition.endsAt());
        if (SystemClock.uptimeMillis() < readyAt) {
            main.postAtTime(next, readyAt);
            return;
        }
        Client client = waiting.keySet().iterator().next();
        shot = new Shot(client, waiting.remove(client));
        shot.take();
    }

    private boolean refuse(Client client, WantPicture want) {
        PictureError error = null;
        if (!watcher.isShowing(want.seq())) {
            error = PictureError.STALE;
        } else if (watcher.isHeld()) {
            error = PictureError.SHEET_OPEN;
        } else if (!Redactor.canClean(watcher.last()) && !isAllowedPrompt(want)) {
            error = PictureError.FAILED;
        }
        if (error != null) {
            client.send(FromPhone.noPicture(want.seq(), error));
        }
        return error != null;
    }

    /** A rootless window could be any app's. The desktop can see that it is a prompt, which has no fields. */
    private boolean isAllowedPrompt(WantPicture want) {
        return Build.VERSION.SDK_INT >= Build.VERSION_CODES.UPSIDE_DOWN_CAKE && watcher.last().isRootless()
                && want.promptOf() != null && !watcher.rules().ignored().contains(want.promptOf());
    }

    private final class Shot implements AccessibilityService.TakeScreenshotCallback {
        private final Client client;
        private final WantPicture want;
        private final Reading before = watcher.last();
        private final ScreenReader.Rules rules = watcher.rules();
        private final Set<Rect> masks = new LinkedHashSet<>();
        private final Runnable timeout = () -> fail(PictureError.FAILED);
        private boolean retried;

        Shot(Client client, WantPicture want) {
            this.client = client;
            this.want = want;
            main.postDelayed(timeout, TIMEOUT_MS);
        }

        void take() {
            if (refuse(client, want)) {
                end();
                return;
            }
            masks.addAll(painted.get());
            allowedAt = SystemClock.uptimeMillis() + INTERVAL_MS;
            try {
                if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.UPSIDE_DOWN_CAKE && before.isRootless()) {
                    service.takeScreenshotOfWindow(before.windowId(), main::post, this);
                } else {
                    service.takeScreenshot(Display.DEFAULT_DISPLAY, main::post, this);
                }
            } catch (RuntimeException refused) {
                fail(PictureError.FAILED);
            }
        }

        @Override
        public void onSuccess(ScreenshotResult result) {
            if (shot != this || refuse(client, want)) {
                result.getHardwareBuffer().close();
                end();
                return;
            }
            masks.addAll(painted.get());
            worker.execute(() -> {
                Frame answer = develop(result);
                main.post(() -> finish(answer));
            });
        }

        @Override
        public void onFailure(int code) {
            if (code == AccessibilityService.ERROR_TAKE_SCREENSHOT_SECURE_WINDOW) {
                fail(PictureError.SECURE);
            } else if (code != AccessibilityService.ERROR_TAKE_SCREENSHOT_INTERVAL_TIME_SHORT) {
                fail(PictureError.FAILED);
            } else if (retried || shot != this) {
                fail(PictureError.TOO_SOON);
            } else {
                retried = true;
                main.postDelayed(this::retake, INTERVAL_MS);
            }
        }

        private void retake() {
            if (shot == this) {
                take();
            }
        }

        private Frame develop(ScreenshotResult result) {
            try (HardwareBuffer buffer = result.getHardwareBuffer()) {
                Bitmap wrapped = Bitmap.wrapHardwareBuffer(buffer, result.getColorSpace());
                Bitmap pixels = wrapped.copy(Bitmap.Config.ARGB_8888, true);
                wrapped.recycle();
                // A field may have been filled, or a notification shown, since the screen settled.
                Redactor redactor = new Redactor(before, reader.read(rules));
                return before.isRootless()
                        ? redactor.answerWithWindow(want, pixels)
                        : redactor.answer(want, pixels, new ArrayList<>(masks));
            } catch (RuntimeException | OutOfMemoryError unusable) {
                return FromPhone.noPicture(want.seq(), PictureError.FAILED);
            }
        }

        private void fail(PictureError error) {
            finish(FromPhone.noPicture(want.seq(), error));
        }

        private void finish(Frame answer) {
            if (shot == this && !refuse(client, want)) {
                client.send(answer);
            }
            end();
        }

        private void end() {
            main.removeCallbacks(timeout);
            if (shot == this) {
                shot = null;
                next();
            }
        }
    }
}
