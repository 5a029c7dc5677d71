<resources>
    <color name="sheet">#15181D</color>
    <color name="card">#22262D</color>
    <color name="tint">#2F3743</color>
    <color name="line">#39404A</color>
    <color name="text">#E9ECF1</color>
    <color name="muted">#A9B2BF</color>
    <color name="accent">#A8C8FF</color>
    <color name="on_accent">#0B2545</color>
    <color name="concerning">#FFCF9E</color>
    <color name="concerning_fill">#4D2F10</color>
    <color name="reassuring">#A9E8BF</color>
    <color name="reassuring_fill">#173D27</color>
    <color name="scrim">#70000000</color>
    <color name="chip">#D6E4FF</color>
    <color name="on_chip">#0B2545</color>
    <color name="status_idle">#A9B2BF</color>
    <color name="status_waiting">#F2B45A</color>
    <color name="status_connected">#6FD39A</color>
    <color name="rim">#59FFFFFF</color>
</resources>
