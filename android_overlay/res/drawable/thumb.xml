<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="2dp" />
    <solid android:color="@color/chip_rim" />
    <size android:width="3dp" />
</shape>
