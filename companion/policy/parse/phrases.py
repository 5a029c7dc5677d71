"""The patterns of phrases.yaml, compiled."""

import re
from pathlib import Path

from companion.files.rules import load_rules

_LISTS = load_rules(Path(__file__).with_suffix(".yaml"), dict[str, list[str]])


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(_LISTS[name]), re.IGNORECASE)


POLICY_WORDS = _pattern("policy_words")
PRACTICE_WORDS = _pattern("practice_words")
POLICY_TITLES = _pattern("policy_titles")
FURNITURE_NAMES = _pattern("furniture_names")
UNSEEN_NAMES = _pattern("unseen_names")
BANNER_NAMES = _pattern("banner_names")
BANNER_BUTTONS = _pattern("banner_buttons")
FOOTER_LINES = _pattern("footer_lines")
ERROR_PAGES = _pattern("error_pages")
ROBOT_CHECKS = _pattern("robot_checks")
LOGIN_PAGES = _pattern("login_pages")
SCRIPT_NOTICES = _pattern("script_notices")
DATA_STATEMENTS = _pattern("data_statements")
OPENING_SENTENCES = _pattern("opening_sentences")
SPECIFICS = _pattern("specifics")
ANNOUNCEMENTS = _pattern("announcements")
POINTERS = _pattern("pointers")
OTHERS_POLICIES = _pattern("others_policies")
PAGE_NOTES = _pattern("page_notes")
LOADING_NOTICES = _pattern("loading_notices")
ENGLISH_WORDS = _pattern("english_words")
DENIALS = _pattern("denials")
POLICY_CLAUSES = _pattern("policy_clauses")
TERMS_OPENINGS = _pattern("terms_openings")
THIS_POLICY = _pattern("this_policy")
UNRELATED_MAILBOXES = _pattern("unrelated_mailboxes")
TERMS_TITLES = _pattern("terms_titles")
TERMS_WORDS = _pattern("terms_words")
POLICY_REFERENCES = _pattern("policy_references")
PANEL_NAMES = _pattern("panel_names")
WIDGET_ADDRESSES = _pattern("widget_addresses")
EMBED_NAMES = _pattern("embed_names")
ANSWERS = _pattern("answers")
ATTRIBUTE_NAMES = _pattern("attribute_names")
DATA_NAMES = _pattern("data_names")
TICK_NAMES = _pattern("tick_names")
CROSS_NAMES = _pattern("cross_names")
OWN_CONTACT = _pattern("own_contact")
OTHER_CONTACT = _pattern("other_contact")
OTHERS_DOMAINS = _pattern("others_domains")
PRIVACY_MAILBOXES = _pattern("privacy_mailboxes")
