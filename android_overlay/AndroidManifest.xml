<?xml version="1.0" encoding="utf-8"?>
<!-- No permissions: above all no INTERNET. Raise versionCode with each change that ships. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.companion.overlay"
    android:versionCode="3"
    android:versionName="3">

    <uses-sdk android:minSdkVersion="30" android:targetSdkVersion="36" />

    <!-- To tell the launcher and Settings from other apps, and to name the app on the sheet. -->
    <queries>
        <intent>
            <action android:name="android.intent.action.MAIN" />
            <category android:name="android.intent.category.HOME" />
        </intent>
        <intent>
            <action android:name="android.intent.action.MAIN" />
            <category android:name="android.intent.category.LAUNCHER" />
        </intent>
        <intent>
            <action android:name="android.settings.SETTINGS" />
        </intent>
    </queries>

    <!-- The sheet is no activity, and gets Back as a key only without predictive back. -->
    <application
        android:allowBackup="false"
        android:enableOnBackInvokedCallback="false"
        android:icon="@mipmap/app"
        android:label="@string/app_name"
        android:theme="@style/Companion">

        <activity android:name=".launcher.LauncherActivity" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <service
            android:name=".OverlayService"
            android:exported="true"
            android:label="@string/app_name"
            android:permission="android.permission.BIND_ACCESSIBILITY_SERVICE">
            <intent-filter>
                <action android:name="android.accessibilityservice.AccessibilityService" />
            </intent-filter>
            <meta-data android:name="android.accessibilityservice" android:resource="@xml/service" />
        </service>
    </application>
</manifest>
