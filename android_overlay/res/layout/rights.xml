<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column.Card">
    <TextView style="@style/Text.Heading" android:text="@string/rights" />
</LinearLayout>
