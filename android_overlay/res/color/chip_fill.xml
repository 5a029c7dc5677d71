<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:color="@color/chip" android:state_activated="true" />
    <item android:color="@color/card" />
</selector>
