import pytest

from companion.files.rules import Rules, load_rules


class Words(Rules, frozen=True):
    prompt: str
    ids: tuple[str, ...] = ()


def load(tmp_path, text):
    (tmp_path / "words.yaml").write_text(text, encoding="utf-8")
    return load_rules(tmp_path / "words.yaml", Words)


def test_a_file_loads_into_its_shape(tmp_path):
    assert load(tmp_path, "prompt: für\nids: [a, b]") == Words("für", ("a", "b"))


@pytest.mark.parametrize(
    ("text", "named"),
    [("prompt: a\nidz: [b]", "idz"), ("ids: [b]", "prompt"), ("prompt: a\nids: [no]", "ids")],
)
def test_a_mistyped_name_or_value_fails_and_is_named(tmp_path, text, named):
    with pytest.raises(ValueError, match=f"words.yaml: .*{named}"):
        load(tmp_path, text)
