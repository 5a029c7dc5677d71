<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="20dp" android:height="20dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000000" android:strokeWidth="1.9" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M2.5,12 C7,4 17,4 21.5,12 C17,20 7,20 2.5,12 Z M12,9.3 A2.7,2.7 0 1 0 12.01,9.3 M4.5,3.5 L19.5,20.5" />
</vector>
