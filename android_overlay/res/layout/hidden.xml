<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_marginTop="10dp"
    android:paddingHorizontal="8dp">

    <TextView android:id="@+id/words" style="@style/Text" />
    <Button android:id="@+id/show_again" style="@style/Action" android:text="@string/show_again" />
</LinearLayout>
