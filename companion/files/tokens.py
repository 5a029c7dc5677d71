"""Keeping the passwords and tokens of an address out of messages, exports and reports."""

import re
from urllib.parse import unquote

from companion.core.policy import Source
from companion.core.text import printable

_ADDRESS = re.compile(
    r"(?P<scheme>[a-z]+://)(?P<login>[^/?#]*@)?(?P<host>[^/?#]*)(?P<path>[^?#;]*)"
    r"(?P<session>;[^?#]*)?(?:\?(?P<query>[^#]*))?(?P<fragment>#.*)?",
    re.IGNORECASE | re.DOTALL,
)
# A token can have any name, so a parameter stays only if it plainly picks a page or a language.
_PLAIN_PARAMETER = re.compile(
    r"(?:lang|language|locale|hl|gl|country|region)=[a-z]{2,3}(?:[-_][a-z]{2,4})?"
    r"|(?:id|p|page|page_id|v|version)=(?:\d{1,6}|[a-z]+(?:[._-][a-z]+)+|privacy)",
    re.IGNORECASE,
)
_RANDOM_RUN = re.compile(r"(?=[a-z]*\d)[a-z\d]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}", re.IGNORECASE)
_LONG_WORD = re.compile(r"[\w.~%+-]{8,}", re.ASCII)


def shown(address: str) -> str:
    """With no login, session, fragment or unknown parameter. A file's name stays as it is."""
    if not (parts := _ADDRESS.fullmatch(address)):
        return printable(address)
    query = "&".join(filter(_PLAIN_PARAMETER.fullmatch, (parts["query"] or "").split("&")))
    return printable(parts["scheme"] + parts["host"] + parts["path"] + (query and f"?{query}"))


def shareable(address: str) -> str:
    """As `shown`, and with no random-looking part in its path, as private links have."""
    if not (parts := _ADDRESS.fullmatch(name := shown(address))):
        return name
    path = "/".join("…" if _is_random(step) else step for step in parts["path"].split("/"))
    return name[: parts.start("path")] + path + name[parts.end("path") :]


def without_tokens(source: Source, address: str | None) -> Source:
    """Under a shareable name, and with no token of `address` where the page repeats it."""
    name, data = shareable(source.name), source.data
    for full in filter(_ADDRESS.fullmatch, (source.name, address or "")):
        public = shareable(full)
        for word in _LONG_WORD.findall(f"{full} {unquote(full)}"):
            # A parameter such as doc=information must not take words out of the policy.
            if word not in public and _could_be_token(word):
                data = data.replace(word.encode(), b"x" * len(word))  # a PDF's offsets hold
    if (name, data) == (source.name, source.data):
        return source  # with what its fetch has parsed already
    return Source(name, data, source.media_type)


def _is_random(step: str) -> bool:
    is_code = len(step) >= 20 and all(re.search(kind, step) for kind in ("[a-z][A-Z]", r"\d[A-Z]"))
    return is_code or _RANDOM_RUN.search(step) is not None


def _could_be_token(word: str) -> bool:
    return len(word) >= 20 or bool(re.search(r"\d", word) and re.search("[A-Za-z]", word))
