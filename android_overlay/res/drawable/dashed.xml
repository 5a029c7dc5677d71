<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="8dp" />
    <solid android:color="#00000000" />
    <stroke android:width="1dp" android:color="@color/muted" android:dashGap="3dp" android:dashWidth="4dp" />
</shape>
