<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column" android:layout_marginVertical="6dp">
    <TextView android:id="@+id/label" style="@style/Text.Label" />
    <TextView android:id="@+id/words" style="@style/Text" android:textSize="14sp" />
</LinearLayout>
