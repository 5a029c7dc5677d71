<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="54" android:viewportHeight="54">
    <group android:translateX="15" android:translateY="15">
        <path android:strokeColor="#FFFFFF" android:strokeWidth="1.7" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M12,2.5 L20,5.5 V11.5 C20,16.2 16.8,19.9 12,21.5 C7.2,19.9 4,16.2 4,11.5 V5.5 Z M8.7,9.8 H15.3 M8.7,13.6 H13" />
    </group>
</vector>
