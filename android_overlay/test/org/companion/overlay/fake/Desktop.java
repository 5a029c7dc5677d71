package org.companion.overlay.fake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.companion.overlay.protocol.Frame;
import org.json.JSONException;
import org.json.JSONObject;

/** A scripted desktop. Each call ends with a ping and its pong, so no test has to guess a delay. */
public final class Desktop {
    public final Socket socket;
    public volatile boolean dropped;
    public volatile int seq;
    public volatile byte[] jpeg;

    private final Phone phone;
    private final Queue<JSONObject> inbox = new ConcurrentLinkedQueue<>();
    private final Semaphore pongs = new Semaphore(0);

    public Desktop(Phone phone) throws IOException {
        this.phone = phone;
        socket = new Socket(InetAddress.getLoopbackAddress(), Sockets.listening.getLocalPort());
        socket.setTcpNoDelay(true);
        Thread reader = new Thread(this::readAll);
        reader.setDaemon(true);
        reader.start();
    }

    /** Takes org.json's lenient spelling, such as {type: ping}. */
    public void send(String json) throws Exception {
        write(socket, new JSONObject(json).toString());
        sync();
        phone.pass(0);
    }

    public static void write(Socket socket, String json) throws IOException {
        new Frame(json.getBytes(UTF_8), new byte[0]).write(new DataOutputStream(socket.getOutputStream()));
    }

    /** What has come since the last call. */
    public List<JSONObject> received() throws Exception {
        sync();
        List<JSONObject> messages = new ArrayList<>(inbox);
        inbox.clear();
        return messages;
    }

    /** Checks the types of what has come, and returns the last message. */
    public JSONObject expect(String... types) throws Exception {
        List<JSONObject> messages = received();
        assertEquals(List.of(types), messages.stream().map(message -> message.optString("type")).toList());
        return messages.isEmpty() ? null : messages.get(messages.size() - 1);
    }

    public void awaitDrop() throws InterruptedException {
        phone.await("the link to end", 0, () -> dropped);
        Thread.sleep(50);
        phone.pass(0);
    }

    private void sync() throws InterruptedException {
        try {
            write(socket, "{\"type\":\"ping\"}");
        } catch (IOException closed) {
            // The reader notices too.
        }
        phone.await("a pong", 0, () -> pongs.tryAcquire() || dropped);
    }

    private void readAll() {
        try {
            DataInputStream in = new DataInputStream(socket.getInputStream());
            while (true) {
                Frame frame = Frame.read(in);
                JSONObject message = new JSONObject(new String(frame.json(), UTF_8));
                switch (message.getString("type")) {
                    case "screen" -> seq = message.getInt("seq");
                    case "picture" -> jpeg = frame.blob();
                    case "pong" -> {
                        pongs.release();
                        continue;
                    }
                    default -> {}
                }
                inbox.add(message);
            }
        } catch (IOException | JSONException ended) {
            dropped = true;
        }
    }
}
