"""The model's kinds that do not always mean their data type, by what else they need."""

# These also stand for comments, dates, categories and so on. A bar makes them the user's own.
NEED_A_BAR = frozenset({
    "chat", "inbox", "paper_plane", "calendar", "folder", "paperclip", "history",
    "sound_waves", "id_card", "passport", "pills", "stethoscope", "pulse",
})  # fmt: skip
# Even a bar is not enough: a coin is often a game's, and a page is any article.
NEED_WORDS = frozenset({"coin", "document"})
NETWORKS = frozenset({
    "facebook", "twitter", "twitter_x", "instagram", "linkedin", "wechat", "qq", "weibo", "network",
})  # fmt: skip
# These are about the user's data only as ways to sign in, or to pay.
SIGN_IN_ONLY = frozenset({"google", "apple", "smartphone"})
PAYMENT_BRANDS = frozenset({"card_brand", "paypal", "alipay"})
# Buttons of their own, whatever the hint beside them says.
TOOLS = frozenset(
    {"qr_code", "camera", "gallery", "scan", "lens", "microphone", "paperclip", "sound_waves"}
)
