<resources>
    <bool name="light">false</bool>
</resources>
