import pytest

from companion.core.language import language_of


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Technical identifiers generated automatically during normal app operation", "en"),
        ("It’s the best café app\x00 that I have used \ud800", "en"),
        ("Esta aplicacion vende mis datos y no me deja borrar la cuenta", "es"),
        ("メールアドレス", "ja"),
        ("12:30 https://beispiel.example/datenschutz/und/mehr 👍", None),
    ],
)
def test_language_of(text, code):
    assert language_of(text) == code
