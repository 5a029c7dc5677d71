# Whole package names, as regular expressions.

# Parts of the system that get no marks. The phone itself is asked for its launcher and keyboard
# too; the names here serve saved frames.
system:
  - com\.android\.systemui
  - com\.android\.settings(\.intelligence)?
  - com\.google\.android\.settings\.intelligence
  - com\.(oplus|coloros)\.(wirelesssettings|safecenter|battery)
  - com\.miui\.securitycenter
  - .*\.inputmethod\..*
  - com\.samsung\.android\.honeyboard
  - com\.touchtype\.swiftkey
  - org\.companion\.overlay
launchers:
  - com\.miui\.home
  - (com\.android|net\.oneplus|com\.oppo|com\.sec\.android\.app)\.launcher3?
  - com\.google\.android\.apps\.nexuslauncher

# Permission dialogs. They have no field to type in, and from Android 14 no tree for us.
prompts:
  - .*\.permissioncontroller
  - .*\.packageinstaller
  - .*\.healthconnect\.controller
  - com\.lbe\.security\.miui

# Other windows that only ever act for an app. Like prompts, they never own a screen.
guests:
  - android
  - .*\.providers\.media(\.module)?
  - .*\.(photopicker|documentsui|intentresolver|credentialmanager)

# Apps that are a tab or a picker inside another app's task, and themselves anywhere else.
tabs_and_pickers:
  - com\.(android\.chrome|chrome\.(beta|dev|canary))
  - org\.(chromium\.chrome|cromite\.cromite)
  - org\.mozilla\.(firefox(_beta)?|fenix|focus|klar|fennec_fdroid)
  - com\.(brave|vivaldi|opera|huawei|heytap|coloros|vivo|android)\.browser
  - com\.(microsoft\.emmx|sec\.android\.app\.sbrowser|mi\.globalbrowser|duckduckgo\.mobile\.android)
  - app\.vanadium\.browser
  - com\.(android|google\.android|samsung\.android\.app)\.contacts
  - com\.(android|sec\.android|coloros)\.gallery3d
  - com\.(miui|oneplus)\.gallery
  - com\.(android|sec\.android\.app|oplus|oppo|oneplus)\.camera2?
  - com\.google\.android\.GoogleCamera
