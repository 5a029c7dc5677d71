"""Why a file or page holds no policy that we can read."""

import re

from companion.core.errors import CompanionError
from companion.policy.parse import phrases
from companion.policy.parse.passage import Page, Passage

SAVE_IT = "Open the policy in a browser, save the page, and give that file."
FIND_IT = "Find the privacy policy itself, and give its address or a saved copy."

MAX_BLOCKS = 5000  # reading takes time for each; long policies have about a thousand
_SURELY_A_POLICY = 150  # words about data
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
    if is_policy and sum(p.words for p in english if p.is_about_data) >= _SURELY_A_POLICY:
        return
    _check_is_no_wall(page, english, is_policy=is_policy)
    if page.has_scripts and words and _lacks_its_body(page, english, is_policy=is_policy):
        raise NeedsBrowser("needs a browser: a script or a frame holds the policy's text", SAVE_IT)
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


def _lacks_its_body(page: Page, english: list[Passage], *, is_policy: bool) -> bool:
    """Whether the text only announces a policy. "We collect no data" is a whole one."""
    prose = (passage.text for passage in english if passage.kind != "heading")
    sentences = (sentence for text in prose for sentence in re.split(r"(?<=[.!?]) ", text))
    told = [
        sentence
        for sentence in sentences
        if not phrases.OPENING_SENTENCES.search(sentence) or phrases.DENIALS.search(sentence)
    ]
    text = " ".join(told)
    if page.has_embedded_policy:
        return not phrases.DENIALS.search(text) and len(phrases.DATA_STATEMENTS.findall(text)) < 2
    says_more = phrases.PRACTICE_WORDS.search(text) or phrases.DATA_STATEMENTS.search(text)
    return is_policy and not says_more and len(text.split()) < _OPENING_WORDS


def _states_practices(page: Page, english: list[Passage], at_least: int) -> bool:
    """A home page may say "your data" too, so a text that has no policy's title must say more."""
    prose = [passage.text for passage in english if passage.linked < 0.6 and passage.words > 3]
    count = sum(len(phrases.PRACTICE_WORDS.findall(text)) for text in prose)
    opening = " ".join([page.title or "", *(passage.text[:200] for passage in english[:5])])
    words_for_each = 400 if phrases.POLICY_TITLES.search(opening) else 120
    words = sum(passage.words for passage in english)
    return count >= max(at_least, min(words / words_for_each, 12))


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
