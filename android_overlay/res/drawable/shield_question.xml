<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="20dp" android:height="20dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000000" android:strokeWidth="1.9" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M12,2.5 L20,5.5 V11.5 C20,16.2 16.8,19.9 12,21.5 C7.2,19.9 4,16.2 4,11.5 V5.5 Z M9.7,9.5 C9.7,6.7 14.3,6.7 14.3,9.4 C14.3,11.2 12,11.2 12,13 M12,16.1 V16.2" />
</vector>
