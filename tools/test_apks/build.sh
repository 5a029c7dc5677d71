#!/usr/bin/env bash
# Builds tests/apk/samples: an app with Adjust's kit, plain and obfuscated. Neither is signed.
# It needs JDK 17, and the tools that `make apk` fetches.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
tools=${TOOLS:-$here/../../android_overlay/build/tools}
samples=$here/../../tests/apk/samples
jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export JAVA_TOOL_OPTIONS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'

mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy \
  -Dartifact=com.adjust.sdk:adjust-android:5.0.1:aar -DoutputDirectory=.
jar -xf adjust-android-*.aar classes.jar
javac --release 17 -proc:none -cp "$tools/android-all.jar:classes.jar" -d . "$here/MainActivity.java"
inputs=(--release --min-api 26 --lib "$tools/android-all.jar" --lib "$jdk" --output .
  classes.jar com/example/basket/MainActivity.class)

pack() {
  "$tools/aapt2" link -I "$tools/android-all.jar" --manifest "$here/AndroidManifest.xml" -o "$1"
  jar --update --no-manifest --file "$1" --date 2020-01-01T00:00:00Z classes.dex
  cp "$1" "$samples"
}

java -cp "$tools/r8.jar" com.android.tools.r8.D8 "${inputs[@]}"
pack adjust.apk

# With no rule that keeps the kit's names, R8 leaves nothing to know it by.
printf '%s\n' '-keep class com.example.basket.MainActivity { *; }' -repackageclasses -dontwarn > rules
java -cp "$tools/r8.jar" com.android.tools.r8.R8 --pg-conf rules "${inputs[@]}"
pack adjust-obfuscated.apk
