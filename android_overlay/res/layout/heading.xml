<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:paddingBottom="4dp"
    android:paddingHorizontal="8dp"
    android:paddingTop="2dp">

    <TextView android:id="@+id/title" style="@style/Text.Heading" android:textSize="20sp" />
    <TextView android:id="@+id/app" style="@style/Text.Muted" android:ellipsize="end" android:maxLines="1" />
</LinearLayout>
