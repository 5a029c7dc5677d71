<resources>
    <color name="sheet">#F3F5F8</color>
    <color name="card">#FFFFFF</color>
    <color name="tint">#E6ECF4</color>
    <color name="line">#D9DEE6</color>
    <color name="text">#181C22</color>
    <color name="muted">#555E6B</color>
    <color name="accent">#1F4E8C</color>
    <color name="on_accent">#FFFFFF</color>
    <color name="concerning">#7A3500</color>
    <color name="concerning_fill">#FFE6CC</color>
    <color name="reassuring">#12572F</color>
    <color name="reassuring_fill">#D9F2E1</color>
    <color name="scrim">#47000000</color>
    <color name="chip">#1B2A41</color>
    <color name="on_chip">#FFFFFF</color>
    <color name="chip_rim">#808A94A3</color>
    <color name="status_idle">#6B7480</color>
    <color name="status_waiting">#B26A00</color>
    <color name="status_connected">#1A7F45</color>
    <color name="rim">#00000000</color>
</resources>
