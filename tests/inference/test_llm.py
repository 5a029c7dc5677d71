import errno

import pytest

from companion.core.errors import CompanionError
from companion.inference import gguf_base, models
from companion.inference.llm import LanguageModel, base_model


@pytest.fixture(scope="module")
def model():
    return LanguageModel(base_model(), context=128)


@pytest.fixture
def unconverted(tmp_path, monkeypatch):
    """A models folder that holds only the downloads."""
    folder = tmp_path / "modèles"
    (folder / "smollm2").mkdir(parents=True)
    for download in (models.LLM_WEIGHTS, models.LLM_TOKENIZER):
        (folder / download.name).symlink_to(models.ensure(download))
    monkeypatch.setenv("COMPANION_MODELS", str(folder))
    return folder


def test_a_file_cut_short_is_converted_again_and_answers_a_question(unconverted):
    models.converted_llm().path.write_bytes(b"GGUF")
    model = LanguageModel(base_model(), context=128)
    prompt = model.tokens(model.chat_prompt("What is the capital of France?"), special=True)
    assert "Paris" in model.generate(prompt, "root ::= [A-Za-z .]+", max_tokens=10)


def test_a_full_disk_leaves_no_half_model(unconverted, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(gguf_base, "_converted", full)
    with pytest.raises(CompanionError, match="No space left"):
        base_model()
    assert [path for path in unconverted.rglob("*q8*") if path.suffix != ".lock"] == []


def test_special_tokens_are_plain_text_unless_asked_for(model):
    (special,) = model.tokens("<|im_end|>", special=True)
    assert special not in model.tokens("<|im_end|>")


def test_scores_follow_a_change_of_opening(model):
    rest = model.tokens(" is called")
    cities = [model.tokens(city)[0] for city in (" Paris", " Rome")]
    for country, best in [("France", 0), ("Italy", 1), ("France", 0)]:
        opening = model.tokens(f"The capital of {country}")
        assert model.next_logits(opening, rest, cities).argmax() == best
