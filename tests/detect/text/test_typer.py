from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from cachetools import LRUCache
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.core.datatypes import DataType
from companion.detect.text import typer as typer_module
from companion.detect.text.gate import TextGate
from companion.detect.text.labels import Flag, ScreenLanguage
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
    "Enter your resting heart rate here": ["health"],
    "Let Marlow read your SMS inbox": ["messages"],
    "Connect the calendar that you use for work": ["calendar"],
    "Pick a document from this device": ["files"],
    "Type the number on your passport": ["government_id"],
    "Use your fingerprint to open Marlow": ["biometrics"],
    "Which gender are you?": ["demographics"],
    "Erase all of my search history": ["activity"],
    "Copy this phone's advertising ID": ["device_id"],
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


FOREIGN = {
    "Bitte gib deine Kreditkartennummer ein": ["financial"],
    "Escribe tu fecha de nacimiento completa": ["birthday"],
    "Indiquez votre numéro de passeport actuel": ["government_id"],
    "Informe aqui o seu tipo sanguíneo": ["health"],
    "Consenti a Marlow di accedere al tuo calendario": ["calendar"],
    "请输入您常用的手机号码": ["phone"],
    "Die besten Kameras im Test": [],
    "Ofertas de la semana en zapatos": [],
    "今日热门电影排行": [],
}


def types(typer, texts, *language, **options):
    return [list(label.types) for label in typer.labels(texts, *language, **options)]


def forget(typer):
    typer._verdicts.clear()
    typer._settled.clear()


@pytest.fixture
def typer(shared_typer):
    forget(shared_typer)
    return shared_typer


@pytest.fixture
def all_in_doubt(monkeypatch):
    monkeypatch.setattr(typer_module, "in_doubt", lambda odds: True)


def spy(monkeypatch, owner, name="log_odds"):
    seen, real = [], getattr(owner, name)
    monkeypatch.setattr(
        owner, name, lambda self, *given: seen.append(given[0]) or real(self, *given)
    )
    return seen


def test_reads_six_more_languages_without_the_llm(typer, all_in_doubt, monkeypatch):
    asked = spy(monkeypatch, TunedModel)
    assert (
        dict(zip(FOREIGN, types(typer, list(FOREIGN), ScreenLanguage.OTHER), strict=True))
        == FOREIGN
    )
    assert asked == []


@pytest.mark.parametrize(
    ("text", "flag", "given"),
    [
        ("Bitte gib deine Kreditkartennummer ein", Flag.ASKS, True),
        ("Zahlungsmethoden", Flag.ASKS, False),
        ("Continuer avec mon compte Facebook", Flag.METHOD, True),
        ("Good morning, Ottilie", Flag.VALUE, True),
        ("Heart rate", Flag.VALUE, False),
    ],
)
def test_flags(typer, text, flag, given):
    assert (flag in typer.labels([text])[0].flags) is given


def test_finds_each_type(typer):
    assert dict(zip(REQUESTS, types(typer, list(REQUESTS)), strict=True)) == REQUESTS


def test_a_mere_mention_has_no_type(typer):
    assert types(typer, MENTIONS) == [[] for _ in MENTIONS]


def test_reads_through_ocr_slips(typer):
    slips = ["EMAILADDRESS", "Q Use my current Iocation", "Phone  nurnber *"]
    assert types(typer, slips) == [["email"], ["location"], ["phone"]]


def test_stages_differ_on_a_mention():
    texts = ["Video playback quality", "Confirm your e-mail address"]
    assert types(TextTyper(stage=Stage.KEYWORDS), texts) == [["photos"], ["email"]]
    assert types(TextTyper(stage=Stage.GATE), texts) == [[], ["email"]]


def test_clear_texts_never_reach_the_llm(typer, monkeypatch):
    asked = spy(monkeypatch, TunedModel)
    assert types(typer, ["Email address", "Settings"]) == [["email"], []]
    assert asked == []


def test_the_llm_settles_what_the_gate_cannot(typer, monkeypatch):
    unsure = np.zeros(len(DataType), np.float32), frozenset({Flag.ENGLISH})
    monkeypatch.setattr(TextGate, "judge", lambda self, texts, language: [unsure] * len(texts))
    assert types(typer, ["Confirm your e-mail address", "Top stories"]) == [["email"], []]


def test_a_hurry_leaves_the_llm_for_later(typer, all_in_doubt, monkeypatch):
    asked, texts = spy(monkeypatch, TunedModel), ["Last name", "Card number"]
    assert (types(typer, texts, hurry=True), asked) == ([["name"], ["financial"]], [])
    assert types(typer, texts) == [["name"], ["financial"]]
    assert len(asked) == 2


def test_a_text_is_typed_once(typer, all_in_doubt, monkeypatch):
    batches, asked = spy(monkeypatch, TextGate, "judge"), spy(monkeypatch, TunedModel)
    types(typer, ["Card number", "CARD  NUMBER"])
    assert types(typer, ["card number"]) == [["financial"]]
    assert [text for batch in batches for text in batch] == asked == ["card number"]


def test_more_texts_than_the_cache_holds_all_get_answers(typer, monkeypatch):
    monkeypatch.setattr(typer, "_verdicts", LRUCache(2))
    assert types(typer, ["Help", "Last name", "Zip code"]) == [[], ["name"], ["address"]]


def test_a_huge_text_is_typed_by_its_start(typer, all_in_doubt):
    assert types(typer, [" " * 5000 + "Enter your email address. " * 100_000]) == [["email"]]


def test_threads_get_their_own_answers(typer, all_in_doubt):
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: types(typer, [text])[0], REQUESTS))
    forget(typer)
    assert found == types(typer, list(REQUESTS))


@settings(max_examples=20)
@given(st.lists(st.text(st.characters(), max_size=400), max_size=3))
def test_any_text_gets_an_answer(shared_typer, texts):
    found = types(shared_typer, [*texts, "ab\x00\ud800"])
    assert len(found) == len(texts) + 1
    assert all(isinstance(kind, DataType) for kinds in found for kind in kinds)
