<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:paddingHorizontal="8dp"
    android:paddingTop="4dp">

    <TextView android:id="@+id/source" style="@style/Text.Muted.Small" android:layout_marginTop="8dp" />
    <TextView android:id="@+id/undo" style="@style/Text.Muted.Small" android:layout_marginTop="8dp" />
</LinearLayout>
