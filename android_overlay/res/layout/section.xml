<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column.Card">
    <TextView android:id="@+id/title" style="@style/Text.Heading" android:layout_marginBottom="6dp" />
</LinearLayout>
