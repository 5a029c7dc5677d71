package org.companion.overlay;

import android.accessibilityservice.AccessibilityService;
import android.content.Intent;
import android.content.res.Configuration;
import android.view.accessibility.AccessibilityEvent;

/** Android's entry point. A session lasts from each bind to the next unbind. */
public final class OverlayService extends AccessibilityService {
    private Session session;

    @Override
    protected void onServiceConnected() {
        endSession();
        session = new Session(this);
    }

    @Override
    public void onAccessibilityEvent(AccessibilityEvent event) {
        if (session != null) {
            session.onEvent(event);
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        if (session != null) {
            session.onConfigurationChanged();
        }
    }

    @Override
    public void onInterrupt() {}

    @Override
    public boolean onUnbind(Intent intent) {
        endSession();
        return false;
    }

    @Override
    public void onDestroy() {
        endSession();
        super.onDestroy();
    }

    private void endSession() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
