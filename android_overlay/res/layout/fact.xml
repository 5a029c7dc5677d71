<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_marginTop="14dp"
    android:screenReaderFocusable="true">

    <TextView android:id="@+id/label" style="@style/Text.Muted.Small" android:fontFamily="sans-serif-medium" />
    <TextView android:id="@+id/words" style="@style/Text" android:layout_marginTop="2dp" android:textSize="14sp" />
</LinearLayout>
