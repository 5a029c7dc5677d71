"""What OCR and layout do to a text without changing what it means."""

import unicodedata
from random import Random

_LOOK_ALIKES = [
    ("l", "i"), ("i", "l"), ("l", "1"), ("o", "0"), ("m", "rn"), ("rn", "m"), ("e", "c"),
    ("a", "o"), ("t", "f"), ("u", "v"), ("h", "n"), ("'", ""), ("-", " "),
]  # fmt: skip
# An icon beside a text is often read as a character.
_BEFORE = ["<", "←", "+", "•", "q", "o", "©", "@", "*", "□", "✓", "8", "0", "1.", "-", "x"]
_AFTER = [" >", ">", " *", "*", ":", "...", ".", "!", " v", " →", " x", " (1)", " ?"]


def slip(text: str, random: Random) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")
    if bare != text and bare.isascii() and random.random() < 0.5:
        return bare  # OCR loses accents, and so do hurried developers
    kind = random.choices(
        ["before", "after", "glue", "look_alike", "drop", "twice"], [4, 4, 4, 3, 2, 1]
    )[0]
    if kind == "before":
        return f"{random.choice(_BEFORE)} {text}"
    if kind == "glue" and " " in text:
        share = random.choice([0.3, 1]) if len(text) < 25 else 0.25
        return "".join(c for c in text if c != " " or random.random() > share)
    if kind == "look_alike" and len(text) > 5:
        at = random.randrange(len(text))
        pairs = [pair for pair in _LOOK_ALIKES if pair[0] in text[at:]]
        if pairs:
            return text[:at] + text[at:].replace(*random.choice(pairs), 1)
    if kind == "drop" and len(text) > 8:
        at = random.randrange(len(text))
        return text[:at] + text[at + 1 :]
    if kind == "twice" and len(text) < 25:
        return f"{text} {text}"  # a caption and its field's hint, read as one
    return text + random.choice(_AFTER)
