<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="100dp" />
    <solid android:color="#00000000" />
    <stroke android:width="1dp" android:color="@color/rim" />
</shape>
