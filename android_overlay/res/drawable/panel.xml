<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="26dp" />
    <solid android:color="@color/sheet" />
    <stroke android:width="1dp" android:color="@color/line" />
</shape>
