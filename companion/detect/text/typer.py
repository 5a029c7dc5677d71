"""Gives texts their data types. A small model, the gate, decides clear ones; the LLM the rest."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from companion.core.datatypes import DataType
from companion.detect.text.decision import blended, chosen, in_doubt
from companion.detect.text.gate import LogOdds, TextGate
from companion.detect.text.instructed import InstructedModel
from companion.detect.text.seeprivacy import keyword_types
from companion.detect.text.trim import trimmed
from companion.detect.text.tuned import TunedModel

CACHE_TEXTS = 20_000
HURRIED_QUESTIONS = 1  # each takes the LLM 20 to 60 ms

Types = tuple[DataType, ...]


class Stage(StrEnum):
    """How far typing goes. The earlier stages are there to measure what the later ones add."""

    KEYWORDS = "keywords"
    GATE = "gate"
    LLM = "llm"


class TextTyper:
    """Safe to call from several threads. `llm` is an instruction model to use in place of ours."""

    def __init__(self, llm: Path | None = None, stage: Stage = Stage.LLM) -> None:
        self._stage = stage
        self._gate = TextGate()
        self._llm: TunedModel | InstructedModel | None = None
        if stage is Stage.LLM:
            self._llm = InstructedModel(llm) if llm else TunedModel(self._gate.types)
        self._cache: LRUCache[str, Types] = LRUCache(CACHE_TEXTS)
        self._cache_lock = Lock()

    def types(self, texts: Sequence[str], *, hurry: bool = False) -> list[list[DataType]]:
        """In a hurry the LLM gets only the likeliest of the doubtful texts. The others have no
        type for now."""
        keys = [trimmed(text) for text in texts]
        with self._cache_lock:
            found = {key: self._cache[key] for key in keys if key in self._cache}
        new = [key for key in dict.fromkeys(keys) if key not in found]
        found |= self._decide(new, HURRIED_QUESTIONS if hurry else None)
        with self._cache_lock:
            self._cache.update(found)
        return [list(found.get(key, ())) for key in keys]

    def warm_up(self) -> None:
        """Runs both models once, as their first run is slow."""
        text = "email address"
        self._ask(text, self._gate.log_odds([text])[0])

    def _decide(self, texts: list[str], questions: int | None) -> dict[str, Types]:
        if self._stage is Stage.KEYWORDS:
            return {text: keyword_types(text) for text in texts}
        odds = dict(zip(texts, self._gate.log_odds(texts), strict=True))
        clear = {
            text: chosen(row, self._gate.types) for text, row in odds.items() if not in_doubt(row)
        }
        doubtful = sorted((t for t in texts if t not in clear), key=lambda t: -odds[t].max())
        return clear | {text: self._ask(text, odds[text]) for text in doubtful[:questions]}

    def _ask(self, text: str, gate: LogOdds) -> Types:
        if isinstance(self._llm, InstructedModel):
            return self._llm.types(text)
        odds = blended(gate, self._llm.log_odds(text)) if self._llm else gate
        return chosen(odds, self._gate.types)
