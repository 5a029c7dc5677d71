<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <corners android:radius="100dp" />
    <solid android:color="#FFFFFF" />
</shape>
