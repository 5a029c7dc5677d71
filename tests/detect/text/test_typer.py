from concurrent.futures import ThreadPoolExecutor

import pytest
from cachetools import LRUCache
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.core.datatypes import DataType
from companion.detect.text import typer as typer_module
from companion.detect.text.gate import TextGate
from companion.detect.text.tuned import TunedModel
from companion.detect.text.typer import Stage, TextTyper

# None of these is a training text.
REQUESTS = {
    "Please type your surname": ["name"],
    "Your birth date (day and month)": ["birthday"],
    "Postal code for delivery": ["address"],
    "Your cell phone number": ["phone"],
    "Confirm your e-mail address": ["email"],
    "Create your Marlow account": ["profile"],
    "Import my phone contacts": ["contacts"],
    "Allow Basket to access this device's location?": ["location"],
    "Allow Facebook to access more photos and videos on this device?": ["photos"],
    "Upload a photo of the damage": ["photos"],
    "Hold to record a voice note": ["voices"],
    "Add another debit card": ["financial"],
    "Share your run on Instagram": ["social_media"],
    "Your mobile number or e-mail": ["phone", "email"],
}
MENTIONS = [
    "Senator's phone call sparks inquiry",
    "Waterproof Action Camera 4K with 2 batteries",
    "Video playback quality",
    "Name your new playlist",
    "Contact our sales team",
    "$12.99",
    "",
]


@pytest.fixture(scope="module")
def shared_typer():
    return TextTyper()


@pytest.fixture
def typer(shared_typer):
    shared_typer._cache.clear()
    return shared_typer


@pytest.fixture
def all_in_doubt(monkeypatch):
    monkeypatch.setattr(typer_module, "in_doubt", lambda odds: True)


def spy(monkeypatch, owner):
    seen, real = [], owner.log_odds
    monkeypatch.setattr(owner, "log_odds", lambda self, text: seen.append(text) or real(self, text))
    return seen


def test_finds_each_type(typer):
    assert dict(zip(REQUESTS, typer.types(list(REQUESTS)), strict=True)) == REQUESTS


def test_a_mere_mention_has_no_type(typer):
    assert typer.types(MENTIONS) == [[] for _ in MENTIONS]


def test_reads_through_ocr_slips(typer):
    slips = ["EMAILADDRESS", "Q Use my current Iocation", "Phone  nurnber *"]
    assert typer.types(slips) == [["email"], ["location"], ["phone"]]


def test_stages_differ_on_a_mention():
    texts = ["Video playback quality", "Confirm your e-mail address"]
    assert TextTyper(stage=Stage.KEYWORDS).types(texts) == [["photos"], ["email"]]
    assert TextTyper(stage=Stage.GATE).types(texts) == [[], ["email"]]


def test_clear_texts_never_reach_the_llm(typer, monkeypatch):
    asked = spy(monkeypatch, TunedModel)
    assert typer.types(["Email address", "Settings"]) == [["email"], []]
    assert asked == []


def test_the_llm_settles_what_the_gate_cannot(typer, monkeypatch):
    real = TextGate.log_odds
    monkeypatch.setattr(TextGate, "log_odds", lambda self, texts: real(self, texts) * 0)
    assert typer.types(["Confirm your e-mail address", "Top stories"]) == [["email"], []]


def test_a_hurry_asks_once_and_leaves_the_rest_for_later(typer, all_in_doubt, monkeypatch):
    asked, texts = spy(monkeypatch, TunedModel), ["Top stories", "Last name", "Card number"]
    assert sum(map(len, typer.types(texts, hurry=True))) == len(asked) == 1
    assert typer.types(texts) == [[], ["name"], ["financial"]]
    assert len(asked) == 3


def test_a_text_is_typed_once(typer, monkeypatch):
    batches = spy(monkeypatch, TextGate)
    typer.types(["Card number", "CARD  NUMBER"])[0].clear()
    assert typer.types(["card number"]) == [["financial"]]
    assert [text for batch in batches for text in batch] == ["card number"]


def test_the_cache_forgets_the_least_used(typer, monkeypatch):
    monkeypatch.setattr(typer, "_cache", LRUCache(2))
    assert typer.types(["Help", "Last name", "Zip code"]) == [[], ["name"], ["address"]]
    typer.types(["Last name"])
    typer.types(["Done"])
    assert set(typer._cache) == {"last name", "done"}


def test_a_huge_text_is_typed_by_its_start(typer, all_in_doubt):
    assert typer.types([" " * 5000 + "Enter your email address. " * 100_000]) == [["email"]]


def test_threads_get_their_own_answers(typer, all_in_doubt):
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: typer.types([text])[0], REQUESTS))
    typer._cache.clear()
    assert found == typer.types(list(REQUESTS))


@settings(max_examples=20)
@given(st.lists(st.text(st.characters(), max_size=400), max_size=3))
def test_any_text_gets_an_answer(shared_typer, texts):
    found = shared_typer.types([*texts, "ab\x00\ud800"])
    assert len(found) == len(texts) + 1
    assert all(isinstance(kind, DataType) for types in found for kind in types)
