import pytest

from companion.core.geometry import Box
from companion.core.screen import Line
from companion.detect.language import screen_language
from companion.detect.text.labels import ScreenLanguage


@pytest.mark.parametrize(
    "texts",
    [
        ("Konto erstellen", "Passwort vergessen?", "Weiter", "Ich stimme den Bedingungen zu"),
        ("Crear cuenta", "¿Olvidaste tu contraseña?", "Siguiente"),
        ("Créer un compte", "Mot de passe oublié ?", "Suivant"),
        ("Criar conta", "Esqueceu a senha?", "Avançar", "Não tenho cadastro"),
        ("Crea un account", "Hai dimenticato la password?", "Avanti", "Accetto le condizioni"),
        ("手机号登录", "获取验证码", "同意用户协议", "Apple ID"),
    ],
)
def test_six_more_languages_are_read(texts):
    assert screen_language(texts, []) == (ScreenLanguage.OTHER, True)


@pytest.mark.parametrize(
    "texts",
    [
        ("Hesap oluştur", "Şifrenizi mi unuttunuz?", "İleri"),
        ("계정 만들기", "비밀번호", "Sign in with Google"),
        ("アカウント作成", "パスワード"),
        ("إنشاء حساب", "كلمة المرور", "OK"),
    ],
)
def test_others_are_not_and_the_trees_text_says_so(texts):
    assert not screen_language(texts, []).supported


def test_a_script_that_ocr_cannot_read_is_not():
    lines = [Line(Box(0, 50 * n, 400, 50 * n + 30), "a: o.", 0.4) for n in range(3)]
    assert not screen_language([], lines).supported
