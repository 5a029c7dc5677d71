"""The second stage with the user's own instruction model, asked the paper's question."""

from pathlib import Path

from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.detect.text.seeprivacy import paper
from companion.inference.llm import LanguageModel

CONTEXT = 1024
MAX_TEXT_TOKENS = 96
MAX_ANSWER_TOKENS = 24
_SLOT = "{text}"


class InstructedModel:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise CompanionError(f"There is no file {path}. Give --llm the path of a .gguf file.")
        self._model = LanguageModel(path, context=CONTEXT)
        entries = paper().types.values()
        listing = "\n".join(f"{entry.title}: {entry.description}" for entry in entries)
        # The template never sees a screen's text, which joins the prompt as plain tokens.
        prompt = self._model.chat_prompt(f"Data types:\n{listing}\n\n{paper().question}\n\nAnswer:")
        before, _, after = prompt.partition(_SLOT)
        self._before = self._model.tokens(before, special=True)
        self._after = self._model.tokens(after, special=True)
        if len(self._before + self._after) + MAX_TEXT_TOKENS + MAX_ANSWER_TOKENS > CONTEXT:
            raise CompanionError(
                f"The chat template of {path} leaves no room for the question in {CONTEXT} "
                "tokens. Choose another model."
            )
        titles = " | ".join(f'"{entry.title}"' for entry in entries)
        self._grammar = (
            f'root ::= " "? ([Nn] "ot relevant" | type (", " type)? (", " type)?)\n'
            f"type ::= {titles}"
        )

    def types(self, text: str) -> tuple[DataType, ...]:
        prompt = self._before + self._model.tokens(text)[:MAX_TEXT_TOKENS] + self._after
        named = self._model.generate(prompt, self._grammar, MAX_ANSWER_TOKENS).strip().split(", ")
        return tuple(kind for kind, entry in paper().types.items() if entry.title in named)
