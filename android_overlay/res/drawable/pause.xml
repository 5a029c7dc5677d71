<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="20dp" android:height="20dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000000" android:strokeWidth="1.9" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M12,3 A9,9 0 1 0 12.01,3 M9.7,8.8 V15.2 M14.3,8.8 V15.2" />
</vector>
