<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="20dp" android:height="20dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000000" android:strokeWidth="1.9" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M12,3 A9,9 0 1 0 12.01,3 M12,3 C6.7,8 6.7,16 12,21 C17.3,16 17.3,8 12,3 M3,12 H21" />
</vector>
