<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background><color android:color="#1F4E8C" /></background>
    <foreground android:drawable="@drawable/app_foreground" />
    <monochrome android:drawable="@drawable/app_foreground" />
</adaptive-icon>
