<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <ScrollView android:layout_width="match_parent" android:layout_height="match_parent">
        <LinearLayout style="@style/Column" android:padding="20dp">
            <ImageView
                android:layout_width="56dp"
                android:layout_height="56dp"
                android:layout_marginTop="16dp"
                android:importantForAccessibility="no"
                android:src="@mipmap/app" />
            <TextView style="@style/Text.Heading" android:layout_marginTop="14dp" android:text="@string/app_name" android:textSize="28sp" />
            <TextView style="@style/Text.Muted" android:layout_marginBottom="12dp" android:text="@string/tagline" android:textSize="15sp" />

            <LinearLayout style="@style/Column.Card">
                <TextView
                    android:id="@+id/status"
                    style="@style/Text.Heading"
                    android:accessibilityLiveRegion="polite"
                    android:drawablePadding="10dp"
                    android:drawableStart="@drawable/dot" />
                <TextView android:id="@+id/status_detail" style="@style/Text.Muted" android:layout_marginTop="4dp" />
                <org.companion.overlay.ui.Flow style="@style/Column" android:layout_marginTop="10dp">
                    <Button android:id="@+id/resume" style="@style/Action.Main" android:text="@string/resume" />
                    <Button android:id="@+id/open_settings" style="@style/Action" android:text="@string/open_settings" />
                </org.companion.overlay.ui.Flow>
            </LinearLayout>

            <LinearLayout style="@style/Column.Card">
                <TextView style="@style/Text.Heading" android:text="@string/reads" />
                <TextView style="@style/Text.Muted" android:layout_marginTop="2dp" android:text="@string/reads_detail" />
                <TextView style="@style/Text.Heading" android:layout_marginTop="16dp" android:text="@string/leaves_out" />
                <TextView style="@style/Text.Muted" android:layout_marginTop="2dp" android:text="@string/leaves_out_detail" />
                <TextView style="@style/Text.Heading" android:layout_marginTop="16dp" android:text="@string/keeps" />
                <TextView style="@style/Text.Muted" android:layout_marginTop="2dp" android:text="@string/keeps_detail" />
            </LinearLayout>
        </LinearLayout>
    </ScrollView>
</FrameLayout>
