# The kits that we look for in an app.
#
# prefixes: packages or classes that only an app with the kit has. Google's advertising ID and
#   Firebase's connectors come with many other libraries, so those kits are known by single classes.
# known_as: other names that policies give it.
# source: the maker's own repository on GitHub, in which we found a file under the first prefix.
#   Most kits with none are closed source, and we found their first prefix in public code that uses them.

# Advertising
AdColony:
  maker: Digital Turbine
  kinds: [advertising]
  prefixes: [com.adcolony]
AdMob:
  maker: Google
  kinds: [advertising]
  prefixes:
    - com.google.android.gms.ads.MobileAds
    - com.google.android.gms.ads.AdActivity
    - com.google.android.gms.ads.AdRequest
    - com.google.android.gms.ads.AdView
  known_as: [Ad Mob, Google Ads, Google Mobile Ads, Google Ad Manager, DoubleClick, AdSense]
Amazon Publisher Services:
  maker: Amazon
  kinds: [advertising]
  prefixes: [com.amazon.device.ads]
  known_as: [Amazon Ads, Amazon Advertising, Amazon Mobile Ads]
AppLovin:
  maker: AppLovin
  kinds: [advertising]
  prefixes: [com.applovin]
  source: AppLovin/AppLovin-MAX-React-Native
Appodeal:
  maker: Appodeal
  kinds: [advertising]
  prefixes: [com.appodeal.ads]
BIGO Ads:
  maker: BIGO
  kinds: [advertising]
  prefixes: [sg.bigo.ads]
  known_as: [BIGO]
Chartboost:
  maker: Chartboost
  kinds: [advertising]
  prefixes: [com.chartboost]
Criteo:
  maker: Criteo
  kinds: [advertising]
  prefixes: [com.criteo.publisher]
  source: criteo/android-publisher-sdk
DT Exchange:
  maker: Digital Turbine
  kinds: [advertising]
  prefixes: [com.fyber.inneractive]
  known_as: [Fyber, Inneractive, Digital Turbine]
Google IMA:
  maker: Google
  kinds: [advertising]
  prefixes: [com.google.ads.interactivemedia]
  known_as: [Interactive Media Ads, Google Ad Manager, Google Ads, DoubleClick]
Huawei Ads:
  maker: Huawei
  kinds: [advertising]
  prefixes: [com.huawei.hms.ads.HwAds]
  known_as: [Petal Ads]
InMobi:
  maker: InMobi
  kinds: [advertising]
  prefixes: [com.inmobi]
ironSource:
  maker: Unity
  kinds: [advertising]
  prefixes: [com.ironsource.mediationsdk, com.ironsource.sdk]
  known_as: [Iron Source, LevelPlay]
Liftoff Monetize:
  maker: Liftoff
  kinds: [advertising]
  prefixes: [com.vungle]
  known_as: [Vungle, Liftoff]
Meta Audience Network:
  maker: Meta
  kinds: [advertising]
  prefixes: [com.facebook.ads]
  known_as: [Audience Network, Facebook Ads, Meta Ads]
Mintegral:
  maker: Mintegral
  kinds: [advertising]
  prefixes: [com.mbridge.msdk]
  known_as: [Mobvista]
Moat:
  maker: Oracle
  kinds: [advertising, analytics]
  prefixes: [com.moat]
Moloco:
  maker: Moloco
  kinds: [advertising]
  prefixes: [com.moloco.sdk]
MoPub:
  maker: AppLovin
  kinds: [advertising]
  prefixes: [com.mopub.common, com.mopub.mobileads.MoPubView]
  source: mopub/mopub-android-sdk
myTarget:
  maker: VK
  kinds: [advertising]
  prefixes: [com.my.target]
  known_as: [VK Ads]
Ogury:
  maker: Ogury
  kinds: [advertising]
  prefixes: [com.ogury]
Pangle:
  maker: ByteDance
  kinds: [advertising]
  prefixes: [com.bytedance.sdk.openadsdk]
  known_as: [TikTok Ads]
Prebid:
  maker: Prebid.org
  kinds: [advertising]
  prefixes: [org.prebid.mobile]
  source: prebid/prebid-mobile-android
PubMatic:
  maker: PubMatic
  kinds: [advertising]
  prefixes: [com.pubmatic.sdk]
  known_as: [OpenWrap]
Smaato:
  maker: Verve
  kinds: [advertising]
  prefixes: [com.smaato]
Start.io:
  maker: Start.io
  kinds: [advertising]
  prefixes: [com.startapp.sdk]
  known_as: [StartApp]
Taboola:
  maker: Taboola
  kinds: [advertising]
  prefixes: [com.taboola.android]
Tapjoy:
  maker: Unity
  kinds: [advertising]
  prefixes: [com.tapjoy]
Tencent Ads:
  maker: Tencent
  kinds: [advertising]
  prefixes: [com.qq.e.ads]
  known_as: [Youlianghui]
TopOn:
  maker: TopOn
  kinds: [advertising]
  prefixes: [com.anythink]
Unity Ads:
  maker: Unity
  kinds: [advertising]
  prefixes: [com.unity3d.ads]
  known_as: [UnityAds]
  source: Unity-Technologies/unity-ads-android
Verve HyBid:
  maker: Verve
  kinds: [advertising]
  prefixes: [net.pubnative.lite.sdk]
  known_as: [PubNative, Verve Group]
  source: pubnative/pubnative-hybid-android-sdk
Xandr:
  maker: Microsoft
  kinds: [advertising]
  prefixes: [com.appnexus.opensdk]
  known_as: [AppNexus]
  source: appnexus/mobile-sdk-android
Yandex Ads:
  maker: Yandex
  kinds: [advertising]
  prefixes: [com.yandex.mobile.ads]
  known_as: [Yandex Mobile Ads, Yandex Advertising]

# Attribution
Adjust:
  maker: Adjust
  kinds: [attribution]
  prefixes: [com.adjust.sdk]
  source: adjust/android_sdk
Airbridge:
  maker: AB180
  kinds: [attribution]
  prefixes: [co.ab180.airbridge]
AppsFlyer:
  maker: AppsFlyer
  kinds: [attribution]
  prefixes: [com.appsflyer]
  known_as: [Apps Flyer]
  source: AppsFlyerSDK/appsflyer-react-native-plugin
Branch:
  maker: Branch Metrics
  kinds: [attribution]
  prefixes: [io.branch.referral]
  known_as: [Branch Metrics]
  source: BranchMetrics/android-branch-deep-linking-attribution
Kochava:
  maker: Kochava
  kinds: [attribution]
  prefixes: [com.kochava]
Meta App Events:
  maker: Meta
  kinds: [analytics, attribution]
  prefixes: [com.facebook.appevents]
  known_as: [Facebook App Events, Facebook SDK, Meta SDK, Facebook Analytics]
  source: facebook/facebook-android-sdk
Singular:
  maker: Singular Labs
  kinds: [attribution]
  prefixes: [com.singular.sdk]
  known_as: [Singular Labs]
Tenjin:
  maker: Tenjin
  kinds: [attribution]
  prefixes: [com.tenjin.android]
TikTok App Events:
  maker: ByteDance
  kinds: [attribution]
  prefixes: [com.tiktok.TikTokBusinessSdk]
  known_as: [TikTok SDK, TikTok for Business, TikTok Ads]
  source: tiktok/tiktok-business-android-sdk

# Analytics
Adobe Experience Platform:
  maker: Adobe
  kinds: [analytics]
  prefixes: [com.adobe.marketing.mobile]
  known_as: [Adobe Analytics, Adobe Experience, Adobe Marketing Cloud, Omniture]
  source: adobe/aepsdk-core-android
Amazon Pinpoint:
  maker: Amazon
  kinds: [analytics, marketing]
  prefixes: [com.amazonaws.mobileconnectors.pinpoint]
  known_as: [AWS Pinpoint]
  source: aws-amplify/aws-sdk-android
Amplitude:
  maker: Amplitude
  kinds: [analytics]
  prefixes: [com.amplitude]
  source: amplitude/Amplitude-Android
App Center Analytics:
  maker: Microsoft
  kinds: [analytics]
  prefixes: [com.microsoft.appcenter.analytics]
  known_as: [App Center]
  source: microsoft/appcenter-sdk-android
AppMetrica:
  maker: Yandex
  kinds: [analytics, attribution]
  prefixes: [io.appmetrica.analytics]
  known_as: [Yandex Metrica]
  source: appmetrica/appmetrica-sdk-android
Comscore:
  maker: Comscore
  kinds: [analytics]
  prefixes: [com.comscore]
  known_as: [ScorecardResearch]
Countly:
  maker: Countly
  kinds: [analytics]
  prefixes: [ly.count.android.sdk]
  known_as: [Count.ly]
  source: Countly/countly-sdk-android
Datadog:
  maker: Datadog
  kinds: [analytics, crash reporting]
  prefixes: [com.datadog.android]
  source: DataDog/dd-sdk-android
Firebase Analytics:
  maker: Google
  kinds: [analytics]
  prefixes: [com.google.android.gms.measurement.AppMeasurementService]
  known_as: [Google Analytics, Firebase]
Firebase Performance:
  maker: Google
  kinds: [analytics]
  prefixes: [com.google.firebase.perf]
  known_as: [Firebase]
  source: firebase/firebase-android-sdk
Flurry:
  maker: Yahoo
  kinds: [analytics]
  prefixes: [com.flurry.android]
GameAnalytics:
  maker: GameAnalytics
  kinds: [analytics]
  prefixes: [com.gameanalytics.sdk]
Google Analytics:
  maker: Google
  kinds: [analytics]
  prefixes: [com.google.android.gms.analytics.GoogleAnalytics]
Matomo:
  maker: Matomo
  kinds: [analytics]
  prefixes: [org.matomo.sdk]
  known_as: [Piwik]
  source: matomo-org/matomo-sdk-android
Microsoft Clarity:
  maker: Microsoft
  kinds: [analytics, session replay]
  prefixes: [com.microsoft.clarity]
  known_as: [Clarity]
Mixpanel:
  maker: Mixpanel
  kinds: [analytics]
  prefixes: [com.mixpanel.android]
  source: mixpanel/mixpanel-android
mParticle:
  maker: mParticle
  kinds: [analytics]
  prefixes: [com.mparticle]
  source: mParticle/mparticle-android-sdk
New Relic:
  maker: New Relic
  kinds: [analytics, crash reporting]
  prefixes: [com.newrelic.agent.android]
  source: newrelic/newrelic-android-agent
Optimizely:
  maker: Optimizely
  kinds: [analytics]
  prefixes: [com.optimizely.ab.android]
  source: optimizely/android-sdk
PostHog:
  maker: PostHog
  kinds: [analytics]
  prefixes: [com.posthog]
  source: PostHog/posthog-android
Radar:
  maker: Radar Labs
  kinds: [analytics, location]
  prefixes: [io.radar.sdk]
  known_as: [Radar Labs]
  source: radarlabs/radar-sdk-android
RudderStack:
  maker: RudderStack
  kinds: [analytics]
  prefixes: [com.rudderstack]
  source: rudderlabs/rudder-sdk-android
Segment:
  maker: Twilio
  kinds: [analytics]
  prefixes: [com.segment.analytics]
  source: segmentio/analytics-android
Sensors Analytics:
  maker: Sensors Data
  kinds: [analytics]
  prefixes: [com.sensorsdata.analytics]
  known_as: [SensorsData]
  source: sensorsdata/sa-sdk-android
Smartlook:
  maker: Cisco
  kinds: [analytics, session replay]
  prefixes: [com.smartlook]
Snowplow:
  maker: Snowplow
  kinds: [analytics]
  prefixes: [com.snowplowanalytics.snowplow]
  source: snowplow/snowplow-android-tracker
Tealium:
  maker: Tealium
  kinds: [analytics]
  prefixes: [com.tealium]
  source: Tealium/tealium-kotlin
Umeng:
  maker: Alibaba
  kinds: [analytics]
  prefixes: [com.umeng.analytics]
UXCam:
  maker: UXCam
  kinds: [analytics, session replay]
  prefixes: [com.uxcam]
  source: uxcam/react-native-ux-cam

# Marketing, which follows what each user does
Airship:
  maker: Airship
  kinds: [analytics, marketing]
  prefixes: [com.urbanairship]
  known_as: [Urban Airship]
  source: urbanairship/android-library
Batch:
  maker: Batch
  kinds: [analytics, marketing]
  prefixes: [com.batch.android]
  source: BatchLabs/Batch-Android-SDK
Bloomreach Engagement:
  maker: Bloomreach
  kinds: [analytics, marketing]
  prefixes: [com.exponea.sdk]
  known_as: [Bloomreach, Exponea]
  source: exponea/exponea-android-sdk
Braze:
  maker: Braze
  kinds: [analytics, marketing]
  prefixes: [com.braze]
  known_as: [Appboy]
  source: braze-inc/braze-android-sdk
CleverTap:
  maker: CleverTap
  kinds: [analytics, marketing]
  prefixes: [com.clevertap.android]
  source: CleverTap/clevertap-android-sdk
Customer.io:
  maker: Customer.io
  kinds: [analytics, marketing]
  prefixes: [io.customer.sdk]
  source: customerio/customerio-android
Emarsys:
  maker: SAP
  kinds: [analytics, marketing]
  prefixes: [com.emarsys]
  source: emartech/android-emarsys-sdk
Iterable:
  maker: Iterable
  kinds: [analytics, marketing]
  prefixes: [com.iterable.iterableapi]
  source: Iterable/iterable-android-sdk
Klaviyo:
  maker: Klaviyo
  kinds: [analytics, marketing]
  prefixes: [com.klaviyo.analytics]
  source: klaviyo/klaviyo-android-sdk
Leanplum:
  maker: CleverTap
  kinds: [analytics, marketing]
  prefixes: [com.leanplum]
  source: Leanplum/Leanplum-Android-SDK
MoEngage:
  maker: MoEngage
  kinds: [analytics, marketing]
  prefixes: [com.moengage]
OneSignal:
  maker: OneSignal
  kinds: [analytics, marketing]
  prefixes: [com.onesignal]
  source: OneSignal/OneSignal-Android-SDK
Salesforce Marketing Cloud:
  maker: Salesforce
  kinds: [analytics, marketing]
  prefixes: [com.salesforce.marketingcloud]
  known_as: [Marketing Cloud, ExactTarget]
Swrve:
  maker: MessageGears
  kinds: [analytics, marketing]
  prefixes: [com.swrve.sdk]
  source: Swrve/swrve-android-sdk

# Crash reporting
Bugly:
  maker: Tencent
  kinds: [crash reporting]
  prefixes: [com.tencent.bugly]
Bugsnag:
  maker: SmartBear
  kinds: [crash reporting]
  prefixes: [com.bugsnag.android]
  source: bugsnag/bugsnag-android
Crashlytics:
  maker: Google
  kinds: [crash reporting]
  prefixes: [com.google.firebase.crashlytics]
  known_as: [Firebase]
  source: firebase/firebase-android-sdk
Embrace:
  maker: Embrace
  kinds: [crash reporting]
  prefixes: [io.embrace.android]
  source: embrace-io/embrace-android-sdk
Instabug:
  maker: Instabug
  kinds: [crash reporting]
  prefixes: [com.instabug]
  source: Instabug/Instabug-React-Native
Rollbar:
  maker: Rollbar
  kinds: [crash reporting]
  prefixes: [com.rollbar.android]
  source: rollbar/rollbar-java
Sentry:
  maker: Sentry
  kinds: [crash reporting]
  prefixes: [io.sentry]
  source: getsentry/sentry-java
