<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="100dp" />
    <solid android:color="@color/chip_fill" />
    <stroke android:width="1dp" android:color="@color/chip_rim" />
</shape>
