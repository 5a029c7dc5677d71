<resources>
    <string name="app_name">Companion</string>
    <string name="service_description">Marks where an app asks for your personal data, and shows what its privacy policy says. While a computer is connected through adb, it sends that computer the words and a picture of the app in front, without what you type. It has no internet access and stores nothing that it reads.</string>
    <string name="marks_window">Companion marks</string>

    <string name="chip_name">Privacy notes.</string>
    <plurals name="chip_found">
        <item quantity="one">%1$d kind of data: %2$s.</item>
        <item quantity="other">%1$d kinds of data: %2$s.</item>
    </plurals>
    <string name="chip_changed">Policy changed</string>
    <string name="chip_hidden">%1$d hidden</string>
    <string name="chip_no_policy">No policy stored.</string>
    <string name="chip_unreadable">Could not read this screen.</string>
    <string name="chip_partial">Only part of this screen was read.</string>
    <string name="chip_language">This screen is in a language that cannot be read.</string>
    <string name="chip_paused">Privacy notes are paused.</string>
    <string name="move_chip">Move to the next corner</string>

    <string name="sheet_title">Your data on this screen</string>
    <string name="sheet_title_empty">About this screen</string>
    <string name="in_short">In short (our words):</string>
    <string name="section">Section: %1$s</string>
    <plurals name="quotes">
        <item quantity="one">%1$d quote</item>
        <item quantity="other">%1$d quotes</item>
    </plurals>
    <plurals name="more_quotes">
        <item quantity="one">%1$d more quote</item>
        <item quantity="other">%1$d more quotes</item>
    </plurals>
    <string name="expanded">Expanded</string>
    <string name="collapsed">Collapsed</string>
    <string name="glance">The app at a glance</string>
    <string name="choices">Your choices</string>
    <string name="app_settings">Open the app’s settings</string>
    <string name="cannot_open">No app on this phone can open that.</string>
    <string name="hide">Hide in this app</string>
    <string name="hide_spoken">Hide %1$s in this app</string>
    <string name="is_hidden">%1$s is hidden in this app.</string>
    <string name="show_again">Show again</string>
    <string name="show_again_spoken">Show %1$s again</string>
    <string name="undo">If you ignore this app, “companion mutes undo %1$s” on the computer brings it back.</string>
    <string name="pause">Pause</string>
    <string name="resume">Resume</string>
    <string name="ignore">Ignore app</string>
    <string name="close">Done</string>
    <string name="paused">Paused</string>
    <string name="paused_detail">Nothing is read from any app until you resume.</string>

    <string name="tagline">An app’s privacy policy, shown where it asks for your data.</string>
    <string name="status_off">Switched off</string>
    <string name="status_off_detail">Run “companion live” on your computer, or switch Companion on in the accessibility settings.</string>
    <string name="status_resting">Resting</string>
    <string name="status_resting_detail">Switched off between runs, as some banking apps object to any accessibility service. Run “companion live” on your computer to switch it on.</string>
    <string name="status_waiting_to_rest_detail">Nothing is being read. Plug the phone in and run “companion live”. After ten minutes with no computer, Companion switches itself off.</string>
    <string name="status_waiting">Waiting for a computer</string>
    <string name="status_waiting_detail">Nothing is being read. Plug the phone in and run “companion live”.</string>
    <string name="status_connected">Connected</string>
    <string name="status_connected_detail">Open an app. Marks appear where it asks for your data.</string>
    <string name="open_settings">Accessibility settings</string>
    <string name="reads">What it reads</string>
    <string name="reads_detail">The words, layout and a picture of the app in front. They go only to the computer connected through adb.</string>
    <string name="leaves_out">What it leaves out</string>
    <string name="leaves_out_detail">What you type, the keyboard, notifications, the home and lock screens, Settings, and apps that you ignore. A field that an app hides from accessibility services can still show in the picture.</string>
    <string name="keeps">What it keeps</string>
    <string name="keeps_detail">Only whether it may switch itself off. This app has no internet access, and your choices are stored on the computer.</string>
</resources>
