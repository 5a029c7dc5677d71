<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column">

    <LinearLayout android:id="@+id/head" style="@style/Column.Head" android:gravity="center_vertical" android:orientation="horizontal" android:paddingVertical="4dp">
        <FrameLayout android:id="@+id/answers" android:layout_width="0dp" android:layout_height="wrap_content" android:layout_weight="1" />
        <ImageView android:id="@+id/arrow" style="@style/Arrow" />
    </LinearLayout>

    <LinearLayout android:id="@+id/folded" style="@style/Column" />
</LinearLayout>
