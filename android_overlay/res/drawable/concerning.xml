<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="16dp" android:height="16dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000000" android:strokeWidth="2.4" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M12,2.5 A9.5,9.5 0 1 0 12.01,2.5 M12,7.2 V12.6 M12,16.4 V16.5" />
</vector>
