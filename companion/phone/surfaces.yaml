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

# Windows that only ever act for another app, so they never own a screen.
guests:
  - android
  - .*\.permissioncontroller
  - .*\.packageinstaller
  - .*\.providers\.media(\.module)?
  - .*\.(photopicker|documentsui|intentresolver|credentialmanager)
  - com\.lbe\.security\.miui
