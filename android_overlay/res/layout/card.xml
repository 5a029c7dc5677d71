<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_marginTop="10dp"
    android:background="@drawable/rounded"
    android:backgroundTint="@color/card"
    android:paddingBottom="16dp"
    android:paddingHorizontal="16dp"
    android:paddingTop="4dp">

    <LinearLayout
        style="@style/Column"
        android:baselineAligned="false"
        android:gravity="center_vertical"
        android:orientation="horizontal">

        <TextView
            android:id="@+id/title"
            style="@style/Text.Heading"
            android:layout_width="wrap_content"
            android:layout_marginVertical="10dp"
            android:background="@drawable/pill"
            android:foreground="@drawable/rim"
            android:maxLines="1"
            android:paddingHorizontal="12dp"
            android:paddingVertical="3dp"
            android:textSize="14sp" />

        <Space android:layout_width="0dp" android:layout_height="0dp" android:layout_weight="1" />

        <Button
            android:id="@+id/hide"
            style="@style/Action"
            android:background="?android:attr/selectableItemBackground"
            android:backgroundTint="@null"
            android:gravity="end|center_vertical"
            android:paddingHorizontal="2dp"
            android:text="@string/hide"
            android:textColor="@color/muted"
            android:textSize="12sp" />
    </LinearLayout>

    <TextView android:id="@+id/summary" style="@style/Text" android:fontFamily="sans-serif-medium" />
</LinearLayout>
