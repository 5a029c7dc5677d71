package org.companion.overlay.picture;

import static java.util.stream.Collectors.toList;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.Region;
import android.graphics.RegionIterator;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import org.companion.overlay.protocol.Frame;
import org.companion.overlay.protocol.FromDesktop.WantPicture;
import org.companion.overlay.protocol.FromPhone;
import org.companion.overlay.protocol.FromPhone.PictureError;
import org.companion.overlay.protocol.Node;
import org.companion.overlay.screen.Reading;

/** Makes a screenshot fit to leave the phone, from readings taken before and after it. */
record Redactor(Reading before, Reading after) {
    private static final int COVER = 0xFFC8CCD2;
    private static final int JPEG_QUALITY = 85;
    private static final int MIN_SHORT_SIDE = 64;
    private static final int SAMPLE_STEP = 6;

    /** With no app, it may be an ignored one; with a tree cut short, a field may be missing. */
    static boolean canClean(Reading reading) {
        return !reading.isWithheld() && reading.screen().app() != null && !reading.screen().truncated();
    }

    Frame answer(WantPicture want, Bitmap pixels, List<Rect> masks) {
        Rect display = before.screen().geometry().box();
        boolean turned = pixels.getWidth() > pixels.getHeight() != display.width() > display.height();
        if (turned || !canClean(after) || !isSameScreen()) {
            return FromPhone.noPicture(want.seq(), PictureError.FAILED);
        }
        Region covered = covered(display);
        if (isBlack(pixels, display, covered, masks)) {
            return FromPhone.noPicture(want.seq(), PictureError.SECURE);
        }
        Canvas canvas = new Canvas(pixels);
        canvas.scale((float) pixels.getWidth() / display.width(), (float) pixels.getHeight() / display.height());
        Paint paint = new Paint();
        paint.setColor(COVER);
        Rect part = new Rect();
        for (RegionIterator parts = new RegionIterator(covered); parts.next(part); ) {
            part.inset(-1, -1);
            canvas.drawRect(part, paint);
        }
        return FromPhone.picture(want.seq(), masks, jpeg(pixels, want.shortSide()));
    }

    /** For a picture of one window's own layer. It holds nothing of the app behind, nor of our overlay. */
    Frame answerWithWindow(WantPicture want, Bitmap layer) {
        if (!after.isRootless() || !isSameScreen()) {
            return FromPhone.noPicture(want.seq(), PictureError.FAILED);
        }
        Rect display = before.screen().geometry().box();
        Bitmap pixels = Bitmap.createBitmap(display.width(), display.height(), Bitmap.Config.ARGB_8888);
        pixels.eraseColor(COVER);
        // A layer is larger than its window by the room for its shadow, which is the same on each side.
        Rect place = new Rect(0, 0, layer.getWidth(), layer.getHeight());
        place.offset(before.frame().centerX() - place.centerX(), before.frame().centerY() - place.centerY());
        new Canvas(pixels).drawBitmap(layer, null, place, null);
        return FromPhone.picture(want.seq(), List.of(), jpeg(pixels, want.shortSide()));
    }

    /** A field that moved between the readings could be anywhere in the picture. */
    private boolean isSameScreen() {
        return before.windowId() == after.windowId()
                && before.frame().equals(after.frame())
                && Objects.equals(before.screen().app(), after.screen().app())
                && before.screen().geometry().equals(after.screen().geometry())
                && fields(before).equals(fields(after));
    }

    private static List<Rect> fields(Reading reading) {
        return reading.screen().nodes().stream()
                .filter(node -> node.is(Node.Flag.EDITABLE))
                .map(Node::box)
                .collect(toList());
    }

    /** Everything outside the app's own window, everything over it, and what was typed into it. */
    private Region covered(Rect display) {
        Region covered = new Region(display);
        covered.op(before.frame(), Region.Op.DIFFERENCE);
        for (Reading reading : List.of(before, after)) {
            reading.typed().forEach(covered::union);
            reading.screen().above().forEach(covered::union);
        }
        return covered;
    }

    /** A secure window comes out black, apart from our overlay and the system bars at the edges. */
    private static boolean isBlack(Bitmap pixels, Rect display, Region covered, List<Rect> masks) {
        Region inner = new Region(display.width() / 12, display.height() / 12,
                display.width() * 11 / 12, display.height() * 11 / 12);
        inner.op(covered, Region.Op.DIFFERENCE);
        masks.forEach(mask -> inner.op(mask, Region.Op.DIFFERENCE));
        Rect part = new Rect();
        for (RegionIterator parts = new RegionIterator(inner); parts.next(part); ) {
            for (int y = part.top; y < part.bottom; y += SAMPLE_STEP) {
                for (int x = part.left; x < part.right; x += SAMPLE_STEP) {
                    int color = pixels.getPixel(
                            x * pixels.getWidth() / display.width(), y * pixels.getHeight() / display.height());
                    if ((color & 0xFFFFFF) != 0) {
                        return false;
                    }
                }
            }
        }
        return !inner.isEmpty();
    }

    private static byte[] jpeg(Bitmap pixels, int shortSide) {
        float full = Math.min(pixels.getWidth(), pixels.getHeight());
        float scale = Math.min(1, Math.max(shortSide, MIN_SHORT_SIDE) / full);
        Bitmap scaled = Bitmap.createScaledBitmap(
                pixels, Math.round(pixels.getWidth() * scale), Math.round(pixels.getHeight() * scale), true);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        scaled.compress(Bitmap.CompressFormat.JPEG, JPEG_QUALITY, out);
        return out.toByteArray();
    }
}
