package org.companion.overlay;

import android.accessibilityservice.AccessibilityService;
import android.content.pm.PackageManager;
import android.graphics.Rect;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.view.accessibility.AccessibilityEvent;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.companion.overlay.launcher.Rest;
import org.companion.overlay.launcher.Status;
import org.companion.overlay.link.Client;
import org.companion.overlay.link.Clients;
import org.companion.overlay.link.Listener;
import org.companion.overlay.picture.Camera;
import org.companion.overlay.protocol.Frame;
import org.companion.overlay.protocol.FromDesktop;
import org.companion.overlay.protocol.FromPhone;
import org.companion.overlay.protocol.FromPhone.Action;
import org.companion.overlay.protocol.Screen.Withheld;
import org.companion.overlay.screen.Reading;
import org.companion.overlay.screen.ScreenReader;
import org.companion.overlay.screen.ScreenWatcher;
import org.companion.overlay.screen.Scrolls;
import org.companion.overlay.screen.Transition;
import org.companion.overlay.screen.Triggers;
import org.companion.overlay.ui.OverlayUi;

/** Joins the link, the screen, the camera and the overlay. Everything here is on the main thread. */
final class Session implements Client.Events, ScreenWatcher.Events, OverlayUi.Events {
    /** A hidden window leaves the display within a few frames. */
    private static final long CONCEAL_MS = 120;

    private final Handler main = new Handler(Looper.getMainLooper());
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final ExecutorService scrollWorker = Executors.newSingleThreadExecutor();
    private final Transition transition;
    private final Clients clients;
    private final Listener listener;
    private final ScreenWatcher watcher;
    private final Triggers triggers;
    private final Camera camera;
    private final OverlayUi ui;
    private final Rest rest;
    /** The client whose overlay is showing. */
    private Client drawer;
    private boolean closed;

    Session(AccessibilityService service) {
        ScreenReader reader = new ScreenReader(service);
        clients = new Clients(main, FromPhone.hello(version(service), Build.VERSION.SDK_INT), this);
        listener = new Listener(main, clients::admit);
        ui = new OverlayUi(service, this);
        transition = new Transition(service.getContentResolver());
        watcher = new ScreenWatcher(main, worker, reader, transition, this);
        triggers = new Triggers(service, watcher, new Scrolls(main, scrollWorker, watcher, ui::markedBoxes));
        camera = new Camera(service, main, worker, reader, watcher, transition, ui::painted);
        rest = new Rest(service, main);
        rest.countDown();
        triggers.start(main);
        listener.start();
        applySettings();
    }

    void close() {
        closed = true;
        rest.cancel();
        listener.stop();
        triggers.stop();
        clients.closeAll();
        watcher.setRules(null);
        worker.shutdown();
        scrollWorker.shutdownNow();
        Status.publish(Status.OFF, null);
    }

    void onEvent(AccessibilityEvent event) {
        triggers.onEvent(event);
    }

    /** Dark mode, font size and rotation all lay the app out again. */
    void onConfigurationChanged() {
        watcher.leftWindow();
    }

    @Override
    public void onMessage(Client client, FromDesktop message) {
        if (message instanceof FromDesktop.Ping) {
            client.send(FromPhone.pong());
        } else if (message instanceof FromDesktop.MayRest mayRest) {
            rest.allow(mayRest.allowed());
            restIfUnused();
            applySettings();
            client.send(FromPhone.commands(clients.countReady()));
        } else if (message instanceof FromDesktop.Settings settings && settings.protocol() == Frame.VERSION) {
            clients.configure(client, settings);
            rest.cancel();
            applySettings();
            watcher.announce();
        } else if (message instanceof FromDesktop.Settings || !clients.isReady(client)) {
            client.close();
        } else if (message instanceof FromDesktop.WantScreen) {
            watcher.announce();
        } else if (message instanceof FromDesktop.WantPicture want) {
            camera.request(client, want);
        } else if (message instanceof FromDesktop.ShowOverlay show) {
            show(client, show);
        } else if (message instanceof FromDesktop.Clear && client == drawer) {
            ui.clear();
        } else if (message instanceof FromDesktop.Conceal conceal) {
            clients.conceal(client, conceal.hidden());
            ui.conceal(clients.anyConcealing());
            if (conceal.hidden()) {
                long clearAt = Math.max(SystemClock.uptimeMillis() + CONCEAL_MS, transition.endsAt());
                main.postAtTime(() -> client.send(FromPhone.concealed()), clearAt);
            }
        }
    }

    private void show(Client client, FromDesktop.ShowOverlay show) {
        if (clients.draws(client) && watcher.isCurrent(show.seq()) && !watcher.last().isWithheld()) {
            drawer = client;
            ui.show(show.overlay(), watcher.last().screen());
        }
    }

    @Override
    public void onLeft(Client client) {
        if (closed) {
            return;
        }
        clients.remove(client);
        if (clients.isReady(client)) {
            restIfUnused();
        }
        camera.forget(client);
        if (client == drawer || !clients.anyDraws()) {
            ui.clear();
            drawer = null;
        }
        ui.conceal(clients.anyConcealing());
        applySettings();
    }

    @Override
    public void onSettled(int seq, Reading reading) {
        clients.broadcast(FromPhone.screen(seq, reading.screen()));
        if (reading.screen().withheld() == Withheld.PAUSED && clients.anyDraws()) {
            drawer = null;
            ui.showPaused();
        }
    }

    @Override
    public void onGone(int seq) {
        ui.clearMarks();
        clients.broadcast(FromPhone.gone(seq));
    }

    @Override
    public void onLeftWindow() {
        ui.clear();
    }

    @Override
    public List<Rect> markedBoxes() {
        return ui.markedBoxes();
    }

    @Override
    public void onSheet(boolean open) {
        watcher.hold(open);
    }

    @Override
    public void onAction(Action action, String app, String dataType) {
        switch (action) {
            case PAUSE, RESUME -> clients.setPaused(action == Action.PAUSE);
            case IGNORE_APP -> clients.ignore(drawer, app);
            case HIDE_TYPE, SHOW_TYPE, READ -> drawer.send(FromPhone.action(action, app, dataType));
        }
        if (dataType == null) {
            applySettings();
        }
    }

    private void restIfUnused() {
        if (!clients.anyReady()) {
            rest.countDown();
        }
    }

    private void applySettings() {
        boolean connected = clients.anyReady();
        boolean paused = clients.anyPaused();
        watcher.setRules(connected ? new ScreenReader.Rules(paused, clients.ignored()) : null);
        Status.publish(!connected ? Status.WAITING : paused ? Status.PAUSED : Status.CONNECTED,
                () -> onAction(Action.RESUME, null, null));
    }

    private static long version(AccessibilityService service) {
        try {
            return service.getPackageManager().getPackageInfo(service.getPackageName(), 0).getLongVersionCode();
        } catch (PackageManager.NameNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
