# Builds and tests the APK with no Android SDK. docs/overlay.md says what the machine needs.

# javac 17 builds the APK, as another version gives other bytes. Android 17's tests need JDK 25.
jdk = $(patsubst %/bin/javac,%,$(firstword $(wildcard \
	/usr/lib/jvm/*-$(1)*/bin/javac /Library/Java/JavaVirtualMachines/*-$(1)*/Contents/Home/bin/javac)))
JDK17 ?= $(or $(call jdk,17),$(error JDK 17 was not found. Install it, or set JDK17 to its folder))
JDK25 ?= $(or $(call jdk,25),$(error JDK 25 was not found. Install it, or set JDK25 to its folder))
# `apk` and `check` run on any Python 3. `test` and `picture` need one with companion installed.
PYTHON ?= $(or $(wildcard ../.venv/bin/python),python3)
# Android versions by API level: 30 is Android 11, 37 is Android 17.
SDKS ?= 30,37
TESTS ?= $(subst /,.,$(patsubst test/%.java,%,$(filter %Test.java,$(TEST_SOURCES))))

SHIPPED := ../companion/phone/overlay/overlay.apk
TOOLS := build/tools
ANDROID := $(TOOLS)/android-all.jar
QUICK := -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
JAVA = $(JDK17)/bin/java $(QUICK)
JAVAC = $(JDK17)/bin/javac $(addprefix -J,$(QUICK)) --release 17 -encoding UTF-8 -proc:none
DEX_FLAGS = --release --min-api 30 --lib $(ANDROID) --lib $(JDK17)
SOURCES := $(sort $(shell find src -name '*.java'))
TEST_SOURCES := $(sort $(shell find test -name '*.java'))
TEST_PATH := build/test.jar:build/classes.jar:test/resources:$(TOOLS)/test/*:$(ANDROID)
JUNIT = $(JDK25)/bin/java $(QUICK) -Xmx3g --enable-native-access=ALL-UNNAMED -cp '$(TEST_PATH)' \
	-Drobolectric.enabledSdks=$(SDKS) -Dcompanion.python=$(PYTHON) org.junit.runner.JUnitCore

.PHONY: apk check test picture clean
.DELETE_ON_ERROR:

apk: build/unsigned.apk build/calls-checked
	rm -f build/key.p12
	$(JDK17)/bin/keytool -genkeypair -keystore build/key.p12 -storepass throwaway -alias apk \
		-keyalg RSA -keysize 2048 -validity 36500 -dname CN=Companion
	apksigner sign --ks build/key.p12 --ks-pass pass:throwaway --v4-signing-enabled false \
		--out $(SHIPPED) $<; signed=$$?; rm build/key.p12; exit $$signed

check: build/unsigned.apk build/calls-checked
	apksigner verify $(SHIPPED)
	zipalign -c 4 $(SHIPPED)
	$(PYTHON) checks/same_contents.py $< $(SHIPPED)

# Leaves a picture of every state in build/pictures.
test: build/test.jar
	$(JUNIT) $(TESTS)

picture: SDKS = 37
picture: build/test.jar
	$(JUNIT) org.companion.overlay.DaemonTest
	$(PYTHON) test/side_by_side.py ../docs/images/overlay.png \
		$(addprefix build/pictures/37/daemon-,sign-up.png sign-up-sheet.png map.png dark-sheet.png)

clean:
	rm -rf build

$(TOOLS)/aapt2: pom.xml
	rm -rf $(TOOLS)
	MAVEN_OPTS='$(QUICK)' mvn -B -q initialize || { \
		echo "If Google's parts were not found, set GOOGLE_MAVEN as docs/overlay.md says."; exit 1; }
	for aar in $(TOOLS)/test/*.aar; do unzip -p $$aar classes.jar > $${aar%.aar}.jar; done
	unzip -q -DD $(TOOLS)/aapt2.jar aapt2 -d $(TOOLS)
	chmod +x $@

build/res.apk: AndroidManifest.xml $(shell find res) $(TOOLS)/aapt2
	rm -rf build/res && mkdir -p build/res
	@$(TOOLS)/aapt2 compile -o build/res $(sort $(wildcard res/*/*))
	$(TOOLS)/aapt2 link -I $(ANDROID) --manifest $< --java build/gen -o $@ \
		$$(LC_ALL=C ls build/res/*.flat)

build/classes.jar: $(SOURCES) $(shell find src -type d) build/res.apk
	rm -rf build/classes
	@$(JAVAC) -cp $(ANDROID) -d build/classes $(SOURCES) build/gen/org/companion/overlay/R.java
	$(JDK17)/bin/jar -cMf $@ -C build/classes .

build/unsigned.apk: build/classes.jar
	$(JAVA) -cp $(TOOLS)/r8.jar com.android.tools.r8.D8 $(DEX_FLAGS) --output build $<
	cp build/res.apk build/unaligned.apk
	$(JDK17)/bin/jar --update --no-manifest --file build/unaligned.apk --date 2020-01-01T00:00:00Z \
		-C build classes.dex
	zipalign -f 4 build/unaligned.apk $@

build/calls-checked: build/classes.jar checks/Planted.java checks/check_calls.py
	rm -rf build/calls && mkdir -p build/calls/newer build/calls/hidden
	$(JAVAC) -cp $(ANDROID) -d build/calls checks/Planted.java
	$(JAVA) -Dcom.android.tools.r8.enableApiOutliningAndStubbing=true -cp $(TOOLS)/r8.jar \
		com.android.tools.r8.D8 $(DEX_FLAGS) --verbose-synthetic-names --output build/calls/newer \
		$< build/calls/planted/Planted.class
	dexdump -d build/calls/newer/classes.dex > build/calls/newer.txt
	$(JAVA) -Dcom.android.tools.r8.reportUnknownApiReferences=true -cp $(TOOLS)/r8.jar \
		com.android.tools.r8.R8 $(DEX_FLAGS) --no-minification --no-tree-shaking \
		--output build/calls/hidden $< build/calls/planted/Planted.class \
		> build/calls/hidden.txt 2>&1 || { cat build/calls/hidden.txt; exit 1; }
	$(PYTHON) checks/check_calls.py build/calls/newer.txt build/calls/hidden.txt
	touch $@

build/test.jar: $(TEST_SOURCES) $(shell find test/org -type d) build/classes.jar
	rm -rf build/test
	@$(JAVAC) -nowarn -cp 'build/classes.jar:$(TOOLS)/test/*:$(ANDROID)' -d build/test $(TEST_SOURCES)
	$(JDK17)/bin/jar -cMf $@ -C build/test .
