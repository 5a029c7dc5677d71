package org.companion.overlay.ui;

import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.provider.Settings;
import android.widget.Toast;
import org.companion.overlay.R;
import org.companion.overlay.protocol.Overlay.Link;

/** Takes the user from the sheet to a link or to an app's settings. Only a tap leads here. */
record NextSteps(Context context, Runnable closeSheet) {
    void open(Link link) {
        Uri address = Uri.parse(link.url());
        start("mailto".equals(address.getScheme())
                ? new Intent(Intent.ACTION_SENDTO, address)
                : new Intent(Intent.ACTION_VIEW, address).addCategory(Intent.CATEGORY_BROWSABLE));
    }

    void openSettingsOf(String app) {
        start(new Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, Uri.fromParts("package", app, null)));
    }

    private void start(Intent intent) {
        try {
            context.startActivity(intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
        } catch (ActivityNotFoundException | SecurityException refused) {
            Toast.makeText(context, R.string.cannot_open, Toast.LENGTH_LONG).show();
        }
        closeSheet.run(); // it would cover what opens, and the toast too
    }
}
