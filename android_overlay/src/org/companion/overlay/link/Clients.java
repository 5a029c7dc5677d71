package org.companion.overlay.link;

import static java.util.stream.Collectors.toSet;

import android.net.LocalSocket;
import android.os.Handler;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.companion.overlay.protocol.Frame;
import org.companion.overlay.protocol.FromDesktop.Settings;
import org.companion.overlay.protocol.FromPhone;
import org.companion.overlay.protocol.FromPhone.Action;

/** The connected desktops, and the strictest sum of their settings. Main thread only. */
public final class Clients {
    private static final int MAX_CLIENTS = 4;

    private final List<Client> all = new ArrayList<>();
    private final Handler main;
    private final Frame hello;
    private final Client.Events events;

    public Clients(Handler main, Frame hello, Client.Events events) {
        this.main = main;
        this.hello = hello;
        this.events = events;
    }

    public void admit(LocalSocket socket) {
        if (all.size() >= MAX_CLIENTS) {
            Listener.hangUp(socket);
            return;
        }
        Client client = new Client(socket, main, events);
        all.add(client);
        client.send(hello);
        client.start();
    }

    public void remove(Client client) {
        all.remove(client);
    }

    public void closeAll() {
        all.forEach(Client::close);
        all.clear();
    }

    public void configure(Client client, Settings settings) {
        client.settings = settings;
    }

    public void conceal(Client client, boolean hidden) {
        client.concealing = hidden;
    }

    public void broadcast(Frame frame) {
        ready().forEach(client -> client.send(frame));
    }

    /** Takes effect at once, without waiting for the desktop to send its settings again. */
    public void setPaused(boolean paused) {
        Frame action = FromPhone.action(paused ? Action.PAUSE : Action.RESUME, null, null);
        ready().filter(client -> paused ? client.settings.draws() : client.settings.paused())
                .forEach(client -> {
                    client.settings = client.settings.withPaused(paused);
                    client.send(action);
                });
    }

    public void ignore(Client client, String app) {
        client.settings = client.settings.ignoring(app);
        client.send(FromPhone.action(Action.IGNORE_APP, app, null));
    }

    public boolean isReady(Client client) {
        return client.settings != null;
    }

    public boolean draws(Client client) {
        return isReady(client) && client.settings.draws();
    }

    public boolean anyReady() {
        return all.stream().anyMatch(this::isReady);
    }

    public long countReady() {
        return ready().count();
    }

    public boolean anyDraws() {
        return all.stream().anyMatch(this::draws);
    }

    public boolean anyPaused() {
        return ready().anyMatch(client -> client.settings.paused());
    }

    public boolean anyConcealing() {
        return all.stream().anyMatch(client -> client.concealing);
    }

    public Set<String> ignored() {
        return ready().flatMap(client -> client.settings.ignored().stream()).collect(toSet());
    }

    private Stream<Client> ready() {
        return all.stream().filter(this::isReady);
    }
}
