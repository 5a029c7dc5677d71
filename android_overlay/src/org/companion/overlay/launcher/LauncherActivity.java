package org.companion.overlay.launcher;

import android.app.Activity;
import android.content.Intent;
import android.content.res.ColorStateList;
import android.os.Bundle;
import android.provider.Settings;
import android.view.View;
import android.widget.TextView;
import org.companion.overlay.R;

/** Says what the service reads and whether it is connected, and leads to its setting. */
public final class LauncherActivity extends Activity {
    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        setContentView(R.layout.launcher);
        findViewById(R.id.open_settings).setOnClickListener(
                button -> startActivity(new Intent(Settings.ACTION_ACCESSIBILITY_SETTINGS)));
        findViewById(R.id.resume).setOnClickListener(button -> {
            if (Status.current == Status.PAUSED) {
                Status.resume.run();
            }
        });
    }

    @Override
    protected void onStart() {
        super.onStart();
        Status.observer = this::showStatus;
        showStatus();
    }

    @Override
    protected void onStop() {
        Status.observer = null;
        super.onStop();
    }

    private void showStatus() {
        Status status = Rest.isAllowed(this) ? Status.current.withRest() : Status.current;
        TextView title = findViewById(R.id.status);
        title.setText(status.title);
        title.setCompoundDrawableTintList(ColorStateList.valueOf(getColor(status.color)));
        this.<TextView>findViewById(R.id.status_detail).setText(status.detail);
        findViewById(R.id.resume).setVisibility(status == Status.PAUSED ? View.VISIBLE : View.GONE);
    }
}
