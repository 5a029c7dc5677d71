<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="6dp" />
    <solid android:color="#FFFFFF" />
    <size android:width="12dp" android:height="12dp" />
</shape>
