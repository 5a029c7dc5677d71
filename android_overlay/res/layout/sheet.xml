<merge xmlns:android="http://schemas.android.com/apk/res/android">
    <View
        android:id="@+id/scrim"
        android:layout_width="match_parent"
        android:layout_height="match_parent"
        android:background="@color/scrim"
        android:focusable="false"
        android:importantForAccessibility="no" />

    <LinearLayout
        android:id="@+id/panel"
        style="@style/Column"
        android:accessibilityPaneTitle="@string/chip_name"
        android:background="@drawable/panel"
        android:clickable="true"
        android:focusable="false"
        android:importantForAccessibility="no">

        <ScrollView
            android:id="@+id/scroll"
            android:layout_width="match_parent"
            android:layout_height="wrap_content"
            android:layout_marginHorizontal="4dp"
            android:layout_marginTop="16dp"
            android:layout_weight="1"
            android:fadingEdgeLength="14dp"
            android:requiresFadingEdge="vertical"
            android:scrollbarThumbVertical="@drawable/thumb">

            <LinearLayout
                android:id="@+id/body"
                style="@style/Column"
                android:paddingBottom="12dp"
                android:paddingHorizontal="8dp" />
        </ScrollView>

        <View android:layout_width="match_parent" android:layout_height="1dp" android:background="@color/line" />

        <LinearLayout
            style="@style/Column"
            android:baselineAligned="false"
            android:gravity="bottom"
            android:orientation="horizontal"
            android:paddingHorizontal="12dp"
            android:paddingVertical="8dp">

            <org.companion.overlay.ui.Flow
                android:layout_width="0dp"
                android:layout_height="wrap_content"
                android:layout_weight="1">

                <Button android:id="@+id/resume" style="@style/Action" android:text="@string/resume" />
                <Button android:id="@+id/pause" style="@style/Action" android:text="@string/pause" />
                <Button android:id="@+id/ignore" style="@style/Action" android:text="@string/ignore" />
            </org.companion.overlay.ui.Flow>

            <Button android:id="@+id/close" style="@style/Action.Main" android:text="@string/close" />
        </LinearLayout>
    </LinearLayout>
</merge>
