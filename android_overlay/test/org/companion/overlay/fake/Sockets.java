package org.companion.overlay.fake;

import android.net.Credentials;
import android.net.LocalServerSocket;
import android.net.LocalSocket;
import android.system.Os;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadow.api.Shadow;

/** Android's abstract sockets over loopback TCP. As on Linux, only shutdown frees the name. */
public final class Sockets {
    public static volatile ServerSocket listening;
    public static volatile String name;
    public static volatile int peerUid;
    /** Lets a test wait out a socket's timeout quickly. */
    public static volatile int timeoutDivisor;

    private Sockets() {}

    @Implements(LocalServerSocket.class)
    public static class Server {
        private ServerSocket server;

        @Implementation
        protected void __constructor__(String wanted) throws IOException {
            if (wanted.equals(name)) {
                throw new IOException("Address already in use");
            }
            name = wanted;
            server = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
            listening = server;
        }

        @Implementation
        protected LocalSocket accept() throws IOException {
            Socket accepted = server.accept();
            accepted.setTcpNoDelay(true);
            LocalSocket local = new LocalSocket();
            Shadow.<Peer>extract(local).socket = accepted;
            return local;
        }

        @Implementation
        protected FileDescriptor getFileDescriptor() {
            return new FileDescriptor();
        }

        @Implementation
        protected void close() {}
    }

    @Implements(Os.class)
    public static class Calls {
        @Implementation
        protected static void shutdown(FileDescriptor descriptor, int how) throws IOException {
            listening.close();
            name = null;
        }
    }

    @Implements(LocalSocket.class)
    public static class Peer {
        private Socket socket;

        @Implementation
        protected Credentials getPeerCredentials() {
            return new Credentials(1, peerUid, peerUid);
        }

        @Implementation
        protected InputStream getInputStream() throws IOException {
            return socket.getInputStream();
        }

        @Implementation
        protected OutputStream getOutputStream() throws IOException {
            return socket.getOutputStream();
        }

        @Implementation
        protected void setSoTimeout(int milliseconds) throws IOException {
            socket.setSoTimeout(timeoutDivisor == 0 ? 0 : milliseconds / timeoutDivisor);
        }

        @Implementation
        protected void shutdownInput() throws IOException {
            socket.shutdownInput();
        }

        @Implementation
        protected void shutdownOutput() throws IOException {
            socket.shutdownOutput();
        }

        @Implementation
        protected void close() throws IOException {
            socket.close();
        }
    }
}
