<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_marginVertical="6dp"
    android:orientation="horizontal"
    android:screenReaderFocusable="true">

    <View
        android:id="@+id/rule"
        android:layout_width="3dp"
        android:layout_height="match_parent"
        android:layout_marginEnd="12dp"
        android:background="@drawable/pill"
        android:foreground="@drawable/rim" />

    <LinearLayout android:id="@+id/column" style="@style/Column">
        <TextView android:id="@+id/label" style="@style/Text.Label" />
        <TextView android:id="@+id/lead" style="@style/Text.Muted" android:layout_marginBottom="2dp" />
        <TextView android:id="@+id/plain" style="@style/Text" android:layout_marginBottom="4dp" android:textSize="14sp" />
        <TextView android:id="@+id/words" style="@style/Text" android:textSize="14sp" />
        <TextView android:id="@+id/section" style="@style/Text.Muted.Small" android:layout_marginTop="2dp" />
        <org.companion.overlay.ui.Flow android:id="@+id/badges" style="@style/Column" android:layout_marginTop="6dp" />
    </LinearLayout>
</LinearLayout>
