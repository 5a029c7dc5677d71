faults:
  no_server: >-
    The adb server on port {port} does not answer ({error}). Install Android's platform-tools,
    then run `adb kill-server` and `adb start-server`.
  no_adb: >-
    There is no adb server on port {port}, and no adb program to start one. Install Android's
    platform-tools: `brew install android-platform-tools` on a Mac, `sudo apt install adb` on
    Debian or Ubuntu. If ADBUTILS_ADB_PATH is set, check it.
  no_phone: >-
    No phone found. Plug one in with a data cable and switch on Settings > Developer options >
    USB debugging, or give a wireless one with -s HOST:PORT. On a Samsung, first switch off
    Settings > Security and privacy > Auto Blocker. `companion demo` needs no phone.
  several_phones: "Several phones are attached: {serials}. Choose one with -s SERIAL."
  unknown_serial: >-
    The phone {serial} is not attached (attached: {others}). Plug it in, or correct -s or
    ANDROID_SERIAL.
  unauthorized: >-
    The phone {serial} has not authorised this computer. Unlock it and tap Allow on "Allow USB
    debugging?". If no prompt shows, tap Developer options > Revoke USB debugging authorisations
    and connect again.
  no_usb_permission: >-
    This account may not open the USB device of {serial}. Install your system's Android udev
    rules, join the plugdev group, and plug the phone in again.
  not_ready: >-
    The phone {serial} is {state}. Let it finish starting, unlock it and plug it in again, or run
    `adb reconnect`.
  no_wireless_phone: >-
    No phone answers at {address} ({answer}). Use the address under Developer options > Wireless
    debugging, which changes often, on the same Wi-Fi. The first time, pair with `adb pair`
    (platform-tools 30 or later). On a Samsung, first switch off Settings > Security and privacy >
    Auto Blocker.
  no_direct_phone: >-
    No phone answers at {address} ({error}). Run `adb tcpip 5555` once over USB, and check the
    address and the Wi-Fi. On a Samsung, first switch off Settings > Security and privacy >
    Auto Blocker.
  direct_tls: >-
    {address} does not speak plain ADB. --direct cannot use Android's encrypted wireless debugging:
    use -s {address} instead, or run `adb tcpip 5555` once over USB.
  old_android: >-
    The overlay app needs Android 11 or later, and this phone has Android {release}. Use
    `companion live --reader uiautomator2`, which shows the cards on this computer.
  declined: >-
    The overlay app is not set up, and nothing was changed. Run again with --yes to agree, or
    use --reader uiautomator2, which installs no app and shows the cards on this computer.
  by_hand: >-
    You can also do it by hand: on the phone, open Settings > Accessibility > Companion and switch
    it on.
  settings_refused: The phone does not let adb switch accessibility services on.
  taken_off_the_list: >-
    Android does not let the service stay on. Under Settings > Accessibility > Companion, try to
    switch it on. Only after Android has refused that does the menu of Settings > Apps > Companion
    offer "Allow restricted settings": choose it, and run this again. Advanced Protection and some
    work policies bar the service altogether: then use --reader uiautomator2.
  not_bound: >-
    The service is switched on, but Android is not running it. Stop any other tool that automates
    this phone (Appium, uiautomator2, Maestro), since each turns accessibility services off, or
    restart the phone.
  not_listening: >-
    The service runs but does not answer. Switch it off and on under Settings > Accessibility >
    Companion, or restart the phone.
  switched_off: >-
    The service was switched off on the phone. Switch it on under Settings > Accessibility >
    Companion, or run `companion overlay install`.
  resting: Companion's accessibility service is off until the next run.
  left_on_in_use: Companion's accessibility service stays on, as another command is using it.
  left_on_by_hand: >-
    Companion's accessibility service stays on, as this phone would not let adb switch it on
    again. It reads nothing now. If an app objects to it, switch it off under Settings >
    Accessibility > Companion.
  left_on: >-
    Companion's accessibility service could not be switched off from here. If adb switched it on,
    it goes off by itself after ten minutes with no computer. Or use Settings > Accessibility >
    Companion.
  other_protocol: >-
    The overlay app on the phone speaks protocol {theirs}, and this companion speaks {ours}. Run
    `companion overlay install`.
  uiautomator2_missing: >-
    This reader needs the uiautomator2 package. Run: python -m pip install "uiautomator2>=3.7,<4"
  uiautomator2_busy: >-
    Another automation tool (Appium, Maestro, an old uiautomator2) already holds this phone. Stop
    it or restart the phone, then run this again.
  uiautomator2_warning: >-
    While uiautomator2 runs, the phone's accessibility services are off, and its port 9008 lets
    any app on the phone or computer on its network control it. Use a network that you trust. It
    is stopped when this command ends.
  uiautomator2_left: >-
    Could not stop uiautomator2's server, as the phone is out of reach. If it is still running,
    restarting the phone ends it, and so does the next run with --reader uiautomator2.
  tree_dropped: >-
    A screen gave no view tree that could be read, as happens while one keeps moving. Such screens
    are read from their pictures only, which finds less.
  no_trees: >-
    Reading pictures only, which finds less: a view tree by this route would interrupt the
    accessibility services that are running on the phone.

install:
  INSTALL_FAILED_USER_RESTRICTED: >-
    Unlock the phone and accept its prompt. On Xiaomi, Redmi and POCO phones, first switch on
    Developer options > Install via USB.
  INSTALL_FAILED_VERIFICATION_FAILURE: >-
    Play Protect stopped it. Accept its prompt on the phone, or switch off Developer options >
    Verify apps over USB.
  INSTALL_FAILED_INSUFFICIENT_STORAGE: Free some space on the phone.
  INSTALL_FAILED_DEPRECATED_SDK_VERSION: This Android is too new for the app. Upgrade companion.
  otherwise: Unlock the phone, accept any prompt on it, and run `companion overlay install`.

vendors:
  - names: [oneplus, oppo, realme]
    settings: >-
      Switch on Developer options > Disable permission monitoring (on ColorOS 16, Disable system
      optimization).
    battery: >-
      This maker's battery saver may stop the service. Set Companion's battery use to
      "Don't optimise", and lock it in Recents.
  - names: [xiaomi, redmi, poco]
    install: Switch on Developer options > Install via USB.
    settings: >-
      Switch on Developer options > USB debugging (Security settings), and restart the phone.
