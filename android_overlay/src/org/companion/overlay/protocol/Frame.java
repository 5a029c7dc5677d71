package org.companion.overlay.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ProtocolException;

/** One message on the wire: two big-endian lengths, UTF-8 JSON, then a blob. */
public record Frame(byte[] json, byte[] blob) {
    public static final int VERSION = 1;
    public static final int MAX_JSON_BYTES = 4 << 20;
    public static final int MAX_BLOB_BYTES = 16 << 20;

    public static Frame read(DataInputStream in) throws IOException {
        long jsonSize = Integer.toUnsignedLong(in.readInt());
        long blobSize = Integer.toUnsignedLong(in.readInt());
        checkSizes(jsonSize, blobSize);
        Frame frame = new Frame(new byte[(int) jsonSize], new byte[(int) blobSize]);
        in.readFully(frame.json);
        in.readFully(frame.blob);
        return frame;
    }

    public void write(DataOutputStream out) throws IOException {
        checkSizes(json.length, blob.length);
        out.writeInt(json.length);
        out.writeInt(blob.length);
        out.write(json);
        out.write(blob);
        out.flush();
    }

    public int size() {
        return json.length + blob.length;
    }

    private static void checkSizes(long json, long blob) throws ProtocolException {
        if (json > MAX_JSON_BYTES || blob > MAX_BLOB_BYTES) {
            throw new ProtocolException("A message is past the size limit");
        }
    }
}
