<!-- On one line, as height is short. -->
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:orientation="horizontal"
    android:paddingHorizontal="8dp">

    <TextView android:id="@+id/title" style="@style/Text.Heading" android:layout_width="wrap_content" />
    <TextView android:id="@+id/app" style="@style/Text.Muted" android:ellipsize="end" android:gravity="end" android:maxLines="1" />
</LinearLayout>
