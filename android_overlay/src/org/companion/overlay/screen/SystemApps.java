package org.companion.overlay.screen;

import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.provider.Settings;
import java.util.Set;

/** The parts of the phone that are never read: the launcher, Settings, the system UI and this app. */
final class SystemApps {
    private static final Set<String> KNOWN = Set.of(
            "android",
            "com.android.systemui",
            "com.android.intentresolver",
            "com.android.settings",
            "com.android.settings.intelligence",
            "com.google.android.settings.intelligence");

    private SystemApps() {}

    static boolean includes(Context context, String app) {
        if (KNOWN.contains(app) || app.equals(context.getPackageName())) {
            return true;
        }
        PackageManager packages = context.getPackageManager();
        Intent home = new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_HOME);
        // The built-in launcher still draws Recents when another is the default.
        return isDefault(packages, home, app)
                || isDefault(packages, new Intent(Settings.ACTION_SETTINGS), app)
                || packages.queryIntentActivities(home, PackageManager.MATCH_SYSTEM_ONLY).stream()
                        .anyMatch(launcher -> belongsTo(launcher, app));
    }

    private static boolean isDefault(PackageManager packages, Intent intent, String app) {
        return belongsTo(packages.resolveActivity(intent, PackageManager.MATCH_DEFAULT_ONLY), app);
    }

    private static boolean belongsTo(ResolveInfo found, String app) {
        return found != null && app.equals(found.activityInfo.packageName);
    }
}
