package org.companion.overlay.link;

import android.net.LocalSocket;
import android.os.Handler;
import android.util.Log;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.companion.overlay.protocol.Frame;
import org.companion.overlay.protocol.FromDesktop;
import org.companion.overlay.protocol.FromDesktop.Settings;

/** One desktop connection. Its two threads do all the waiting, so the main thread does none. */
public final class Client {
    private static final int SILENCE_MS = 15_000;
    private static final int MAX_UNSENT_MESSAGES = 256;
    private static final int MAX_UNSENT_BYTES = 24 << 20;
    private static final int MAX_UNHANDLED_MESSAGES = 4;

    /** Called on the main thread. */
    public interface Events {
        void onMessage(Client client, FromDesktop message);

        void onLeft(Client client);
    }

    private interface Loop {
        void run() throws IOException, InterruptedException;
    }

    private final LocalSocket socket;
    private final Handler main;
    private final Events events;
    private final BlockingQueue<Frame> unsent = new LinkedBlockingQueue<>(MAX_UNSENT_MESSAGES);
    private final AtomicInteger unsentBytes = new AtomicInteger();
    private final Semaphore unhandled = new Semaphore(MAX_UNHANDLED_MESSAGES);
    private final AtomicBoolean closed = new AtomicBoolean();
    private final Thread reader = thread("companion-read", this::readAll);
    private final Thread writer = thread("companion-write", this::writeAll);

    /** Null until the desktop has sent them. Main thread only, like `concealing`. */
    Settings settings;
    boolean concealing;

    Client(LocalSocket socket, Handler main, Events events) {
        this.socket = socket;
        this.main = main;
        this.events = events;
    }

    void start() {
        reader.start();
        writer.start();
    }

    /** Never blocks: a desktop that has stopped reading is dropped. */
    public void send(Frame frame) {
        if (unsentBytes.addAndGet(frame.size()) > MAX_UNSENT_BYTES || !unsent.offer(frame)) {
            close();
        }
    }

    public void close() {
        if (!closed.getAndSet(true)) {
            Listener.hangUp(socket);
            main.post(() -> events.onLeft(this));
            reader.interrupt();
            writer.interrupt();
        }
    }

    private void readAll() throws IOException, InterruptedException {
        socket.setSoTimeout(SILENCE_MS);
        DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        while (true) {
            FromDesktop message = FromDesktop.parse(Frame.read(in));
            unhandled.acquire();
            main.post(() -> {
                unhandled.release();
                if (!closed.get()) {
                    events.onMessage(this, message);
                }
            });
        }
    }

    private void writeAll() throws IOException, InterruptedException {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        while (true) {
            Frame frame = unsent.take();
            frame.write(out);
            unsentBytes.addAndGet(-frame.size());
        }
    }

    private Thread thread(String name, Loop loop) {
        return new Thread(() -> {
            try {
                loop.run();
            } catch (IOException | InterruptedException | OutOfMemoryError ended) {
                Log.i(Listener.TAG, "A link ended: " + ended);
            } finally {
                close();
            }
        }, name);
    }
}
