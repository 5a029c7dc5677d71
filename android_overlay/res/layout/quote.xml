<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_marginTop="14dp"
    android:orientation="horizontal"
    android:screenReaderFocusable="true">

    <View
        android:id="@+id/rule"
        android:layout_width="3dp"
        android:layout_height="match_parent"
        android:layout_marginEnd="12dp"
        android:background="@drawable/pill"
        android:foreground="@drawable/rim" />

    <LinearLayout style="@style/Column">
        <TextView android:id="@+id/lead" style="@style/Text.Muted" android:layout_marginBottom="2dp" />
        <TextView android:id="@+id/words" style="@style/Text" />
        <TextView android:id="@+id/plain" style="@style/Text.Muted" android:layout_marginTop="6dp" android:textColor="@color/accent" />
        <TextView android:id="@+id/section" style="@style/Text.Muted.Small" android:layout_marginTop="6dp" />
        <org.companion.overlay.ui.Flow android:id="@+id/badges" style="@style/Column" android:layout_marginTop="8dp" />
    </LinearLayout>
</LinearLayout>
