<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column.Card" android:padding="0dp">

    <LinearLayout android:id="@+id/head" style="@style/Column.Head" android:paddingHorizontal="14dp" android:paddingVertical="10dp">

        <LinearLayout style="@style/Row">
            <TextView
                android:id="@+id/title"
                style="@style/Text.Heading"
                android:layout_width="wrap_content"
                android:background="@drawable/pill"
                android:foreground="@drawable/rim"
                android:maxLines="1"
                android:paddingHorizontal="12dp"
                android:paddingVertical="3dp"
                android:textSize="14sp" />

            <TextView
                android:id="@+id/count"
                style="@style/Text.Muted.Small"
                android:layout_width="0dp"
                android:layout_weight="1"
                android:gravity="end" />

            <ImageView android:id="@+id/arrow" style="@style/Arrow" />
        </LinearLayout>

        <org.companion.overlay.ui.Flow android:id="@+id/answers" style="@style/Column" android:layout_marginTop="8dp" />
        <TextView android:id="@+id/summary" style="@style/Text.Muted" android:layout_marginTop="6dp" />
    </LinearLayout>

    <LinearLayout android:id="@+id/folded" style="@style/Column" android:paddingBottom="6dp" android:paddingHorizontal="14dp">
        <LinearLayout android:id="@+id/quotes" style="@style/Column" />
        <LinearLayout android:id="@+id/more_quotes" style="@style/Column" />
        <LinearLayout android:id="@+id/lines" style="@style/Column" />

        <org.companion.overlay.ui.Flow style="@style/Column">
            <Button android:id="@+id/more" style="@style/Action.Quiet" android:textColor="@color/accent" />
            <Button android:id="@+id/hide" style="@style/Action.Quiet" android:text="@string/hide" />
        </org.companion.overlay.ui.Flow>
    </LinearLayout>
</LinearLayout>
