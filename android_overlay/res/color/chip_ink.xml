<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:color="@color/on_chip" android:state_activated="true" />
    <item android:color="@color/muted" />
</selector>
