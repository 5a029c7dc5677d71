<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="16dp" android:height="16dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000000" android:strokeWidth="2.6" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M7.5,8 A4.5,4.5 0 1 1 13.8,12.1 Q12,13 12,15.2 M12,20 V20.1" />
</vector>
