<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="wrap_content"
    android:layout_height="wrap_content"
    android:padding="6dp">

    <TextView
        android:id="@+id/count"
        android:layout_width="wrap_content"
        android:layout_height="wrap_content"
        android:background="@drawable/chip"
        android:drawableTint="@color/chip_ink"
        android:fontFamily="sans-serif-medium"
        android:gravity="center"
        android:importantForAccessibility="no"
        android:minHeight="38dp"
        android:paddingHorizontal="10dp"
        android:textColor="@color/chip_ink"
        android:textSize="15sp" />
</FrameLayout>
