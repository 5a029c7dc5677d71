package com.example.basket;

import android.app.Activity;
import android.os.Bundle;
import com.adjust.sdk.Adjust;
import com.adjust.sdk.AdjustConfig;

public class MainActivity extends Activity {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    Adjust.initSdk(new AdjustConfig(this, "no-app-token", AdjustConfig.ENVIRONMENT_SANDBOX));
  }
}
