import pytest

from companion.reviews.language import is_everyday_phrase, is_unread


@pytest.mark.parametrize(
    "text",
    [
        "Vende mis datos",
        "No me deja eliminar",
        "Es un spyware",
        "Die App will meine Daten",
        "Tracking ohne Ende",
        "Datenkrake",
        "Vole vos donnees",
        "Это приложение следит за мной, privacy",
        "垃圾",
    ],
)
def test_a_few_words_of_another_language_are_unread(text):
    assert is_unread(text)


@pytest.mark.parametrize(
    "text", ["spyware", "privecy problm", "Sells ur data", "I die inside", "TikTok spies", "👍", ""]
)
def test_short_or_misspelt_english_is_read(text):
    assert not is_unread(text)


def test_a_name_is_no_everyday_word():
    assert is_everyday_phrase("doorbell clips")
    assert not is_everyday_phrase("priya photos")
