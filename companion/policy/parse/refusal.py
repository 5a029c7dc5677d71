"""Why a file or page holds no policy that we can read."""

import re
from itertools import pairwise

from companion.core.errors import CompanionError
from companion.policy.parse import phrases
from companion.policy.parse.passage import Page, Passage

SAVE_IT = "Open the policy in a browser, save the page, and give that file."
FIND_IT = "Find the privacy policy itself, and give its address or a saved copy."

MAX_BLOCKS = 5000  # reading takes time for each; long policies have about a thousand
_SURELY_A_POLICY = 150  # words about data
_SHORT_PAGE = 150  # words
_CONTENTS_PAGE = 500  # words
_CONTENTS_LINES = 5
_OPENING_WORDS = 60  # what may stand beside a policy's opening: its date, an address


class Refusal(CompanionError):
    """`cause` follows the source's name: "is not in English"."""

    def __init__(self, cause: str, next_step: str, name: str = "The policy") -> None:
        super().__init__(f"{name} {cause}. {next_step}")
        self.cause, self.next_step = cause, next_step


class HasScripts(Refusal):
    """The page holds no policy, though its scripts might yet add one."""


class NeedsBrowser(HasScripts):
    """The page has no policy until its scripts have run."""


def check_block_count(blocks: int) -> None:
    if blocks > MAX_BLOCKS:
        cause = f"has over {MAX_BLOCKS:,} paragraphs, list items and table cells"
        raise Refusal(cause, "Save just the privacy policy, without its long lists.")


def check_is_policy(page: Page, english: list[Passage]) -> None:
    words = sum(passage.words for passage in english)
    is_mostly_links = page.links >= 8 and words < 4 * page.links
    is_policy = _states_practices(page, english, at_least=3 if is_mostly_links else 1)
    is_policy |= not is_mostly_links and words < _SHORT_PAGE and _is_short_policy(page, english)
    if is_policy and words < _CONTENTS_PAGE and _is_only_contents(english):
        raise _only_introduction(page)
    if is_policy and sum(p.words for p in english if p.is_about_data) >= _SURELY_A_POLICY:
        return
    _check_is_no_wall(page, english, is_policy=is_policy)
    if page.has_scripts and words and _lacks_its_body(page, english, is_policy=is_policy):
        raise NeedsBrowser("needs a browser: a script or a frame holds the policy's text", SAVE_IT)
    if is_policy and words < _SHORT_PAGE and _ends_at_its_introduction(english):
        raise _only_introduction(page)
    if is_policy:
        return
    is_blank = words < 40 and not is_mostly_links
    if page.has_scripts and (is_blank or phrases.SCRIPT_NOTICES.search(page.all_text)):
        raise NeedsBrowser("needs a browser: it has no text until its scripts run", SAVE_IT)
    refusal = HasScripts if page.has_scripts else Refusal
    if is_mostly_links or (page.links > 1 and words < 10):
        step = "Follow the link to the policy, and give that address."
        raise refusal("is a page of links, not a policy", step)
    if not words:
        raise refusal("has no text", FIND_IT)
    raise refusal("is not a privacy policy: it says too little about personal data", FIND_IT)


def _only_introduction(page: Page) -> Refusal:
    refusal = HasScripts if page.has_scripts else Refusal
    return refusal("holds only a policy's introduction", f"{FIND_IT} Or: {SAVE_IT}")


def _sentences(passages: list[Passage]) -> list[str]:
    prose = (passage.text for passage in passages if passage.kind != "heading")
    return [sentence for text in prose for sentence in re.split(r"(?<=[.!?]) ", text)]


def _is_specific(sentence: str) -> bool:
    """True of "Notes stay on your phone", and false of "We may collect personal data"."""
    if sentence.endswith("?"):
        return False
    if "cookie" in sentence.lower():  # any site's banner says that it uses them
        return bool(re.search(r"\b(?:no|not|never)\b|n.t\b", sentence, re.IGNORECASE))
    if phrases.DENIALS.search(sentence) or phrases.SPECIFICS.search(sentence):
        return True
    return bool(phrases.DATA_NAMES.search(sentence) and not phrases.OWN_CONTACT.search(sentence))


def _is_short_policy(page: Page, english: list[Passage]) -> bool:
    """Under a policy's title, plain words will do: "Nothing ever leaves your phone."."""
    titles = [page.title or "", *(p.text for p in english[:2] if p.words <= 8 and not p.linked)]
    if not any(phrases.POLICY_TITLES.search(title) for title in titles):
        return False
    prose = [p for p in english if p.linked < 0.6 and p.text.endswith((".", "!"))]
    notices = (phrases.SCRIPT_NOTICES, phrases.ERROR_PAGES, phrases.ROBOT_CHECKS)
    if any(notice.search(passage.text) for passage in english for notice in notices):
        return False
    return not page.has_password_field and any(map(_is_specific, _sentences(prose)))


def _ends_at_its_introduction(english: list[Passage]) -> bool:
    """Whether the last thing that the page says is that a policy follows."""
    said = [s for s in _sentences(english) if not (s.endswith("?") or phrases.PAGE_NOTES.search(s))]
    while said and not _announces(said[-1]) and phrases.OPENING_SENTENCES.search(said[-1]):
        if _is_specific(said.pop()):
            return False
    if not said or not _announces(said[-1]) or any(map(_is_specific, said)):
        return False
    return sum(bool(phrases.DATA_STATEMENTS.search(sentence)) for sentence in said[:-1]) < 2


def _announces(sentence: str) -> bool:
    points_on = phrases.POINTERS.search(sentence) and not phrases.OTHERS_POLICIES.search(sentence)
    return bool(points_on or phrases.ANNOUNCEMENTS.search(sentence))


def _is_only_contents(english: list[Passage]) -> bool:
    """Whether the page asks a policy's questions, one after another, and answers none."""
    asked = [passage.text.endswith("?") for passage in english]
    if sum(first and second for first, second in pairwise(asked)) < _CONTENTS_LINES:
        return False
    told = (s for s in _sentences(english) if not (s.endswith("?") or _announces(s)))
    return not any(phrases.DATA_STATEMENTS.search(s) or phrases.DENIALS.search(s) for s in told)


def _lacks_its_body(page: Page, english: list[Passage], *, is_policy: bool) -> bool:
    """Whether the text only announces a policy. "We collect no data" is a whole one."""
    sentences = _sentences(english)
    told = [
        sentence
        for sentence in sentences
        if not phrases.OPENING_SENTENCES.search(sentence) or phrases.DENIALS.search(sentence)
    ]
    text = " ".join(told)
    if page.has_embedded_policy or any(map(phrases.LOADING_NOTICES.search, sentences)):
        is_whole = phrases.DENIALS.search(text) and not any(map(phrases.POINTERS.search, sentences))
        return not is_whole and len(phrases.DATA_STATEMENTS.findall(text)) < 2
    if any(_is_specific(sentence) for sentence in sentences if not _announces(sentence)):
        return False
    says_more = phrases.PRACTICE_WORDS.search(text) or phrases.DATA_STATEMENTS.search(text)
    return is_policy and not says_more and len(text.split()) < _OPENING_WORDS


def _states_practices(page: Page, english: list[Passage], at_least: int) -> bool:
    """A home page may say "your data" too, so a text that has no policy's title must say more."""
    prose = [p.text for p in english if p.linked < 0.6 and _is_sentence(p)]
    count = sum(len(phrases.PRACTICE_WORDS.findall(text)) for text in prose)
    opening = " ".join([page.title or "", *(passage.text[:200] for passage in english[:5])])
    words_for_each = 400 if phrases.POLICY_TITLES.search(opening) else 120
    words = sum(passage.words for passage in english)
    return count >= max(at_least, min(words / words_for_each, 12))


def _is_sentence(passage: Passage) -> bool:
    return passage.words >= (3 if passage.text.endswith(".") else 4)


def _check_is_no_wall(page: Page, english: list[Passage], *, is_policy: bool) -> None:
    """A short policy may mention signing in, so only its title and headings can condemn it."""
    titles = [page.title or "", *(p.text for p in english[:5] if p.kind == "heading")]
    text = " ".join(titles if is_policy else [*titles, *(p.text for p in english[:5])])[:2000]
    if phrases.ROBOT_CHECKS.search(text):
        raise Refusal("is a check for robots, not a policy", SAVE_IT)
    if phrases.ERROR_PAGES.search(text):
        raise Refusal("is an error page, not a policy", FIND_IT)
    if phrases.LOGIN_PAGES.search(titles[0]) or (
        not is_policy and (page.has_password_field or phrases.LOGIN_PAGES.search(text))
    ):
        raise Refusal("is a login page, not a policy", SAVE_IT)
