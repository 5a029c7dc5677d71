package org.companion.overlay.link;

import android.net.LocalServerSocket;
import android.net.LocalSocket;
import android.os.Handler;
import android.os.Process;
import android.system.ErrnoException;
import android.system.Os;
import android.system.OsConstants;
import android.util.Log;
import java.io.IOException;
import java.util.function.Consumer;

/** Accepts adb, and nobody else, on the abstract socket. Used from the main thread. */
public final class Listener {
    public static final String SOCKET_NAME = "companion_overlay";
    static final String TAG = "CompanionOverlay";
    private static final long RETRY_MS = 2_000;

    private final Handler main;
    private final Consumer<LocalSocket> onAccepted;
    private final Runnable retry = this::start;
    private LocalServerSocket server;

    public Listener(Handler main, Consumer<LocalSocket> onAccepted) {
        this.main = main;
        this.onAccepted = onAccepted;
    }

    public void start() {
        try {
            LocalServerSocket bound = new LocalServerSocket(SOCKET_NAME);
            server = bound;
            new Thread(() -> acceptAll(bound), "companion-accept").start();
        } catch (IOException taken) {
            Log.w(TAG, "Cannot listen yet", taken);
            main.postDelayed(retry, RETRY_MS);
        }
    }

    public void stop() {
        main.removeCallbacks(retry);
        if (server == null) {
            return;
        }
        try (LocalServerSocket closing = server) {
            // close() alone leaves accept() blocked, and the name taken.
            Os.shutdown(closing.getFileDescriptor(), OsConstants.SHUT_RDWR);
        } catch (IOException | ErrnoException error) {
            Log.w(TAG, "Cannot stop listening", error);
        }
        server = null;
    }

    private void acceptAll(LocalServerSocket bound) {
        try {
            while (true) {
                LocalSocket socket = bound.accept();
                if (isAdb(socket)) {
                    main.post(() -> handOver(bound, socket));
                } else {
                    hangUp(socket);
                }
            }
        } catch (IOException stoppedOrBroken) {
            main.post(() -> restartUnlessStopped(bound));
        }
    }

    private void handOver(LocalServerSocket bound, LocalSocket socket) {
        if (server == bound) {
            onAccepted.accept(socket);
        } else {
            hangUp(socket);
        }
    }

    private void restartUnlessStopped(LocalServerSocket bound) {
        if (server == bound) {
            stop();
            main.postDelayed(retry, RETRY_MS);
        }
    }

    private static boolean isAdb(LocalSocket socket) {
        try {
            int uid = socket.getPeerCredentials().getUid();
            return uid == Process.SHELL_UID || uid == Process.ROOT_UID;
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Shuts down before closing, which wakes any thread that is blocked on the socket. */
    static void hangUp(LocalSocket socket) {
        try (socket) {
            socket.shutdownInput();
            socket.shutdownOutput();
        } catch (IOException alreadyGone) {
            // The peer left first.
        }
    }
}
