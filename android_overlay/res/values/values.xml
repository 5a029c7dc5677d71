<resources>
    <dimen name="sheet_margin">8dp</dimen>
    <dimen name="sheet_width">460dp</dimen>
    <item name="move_chip" type="id" />
    <bool name="light">true</bool>
</resources>
