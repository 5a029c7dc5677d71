<!-- 40dp to the eye, 48dp to the finger. -->
<ripple xmlns:android="http://schemas.android.com/apk/res/android" android:color="?android:attr/colorControlHighlight">
    <item android:bottom="4dp" android:drawable="@drawable/pill" android:top="4dp" />
</ripple>
