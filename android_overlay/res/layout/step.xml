<Button xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Action"
    android:drawableEnd="@drawable/leave"
    android:drawablePadding="6dp"
    android:drawableTint="@color/accent"
    android:gravity="start|center_vertical"
    android:paddingHorizontal="14dp" />
