"""Gives texts their data types. A small model, the gate, decides clear ones; the LLM the rest."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from threading import Lock

from cachetools import LRUCache, cachedmethod

from companion.detect.text.decision import HURRIED_THRESHOLD, blended, chosen, in_doubt
from companion.detect.text.gate import TextGate, Verdict
from companion.detect.text.instructed import InstructedModel
from companion.detect.text.labels import Flag, ScreenLanguage, TextLabel
from companion.detect.text.seeprivacy import keyword_types
from companion.detect.text.trim import trimmed
from companion.detect.text.tuned import TunedModel

CACHE_TEXTS = 20_000

_Key = tuple[str, ScreenLanguage]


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
        self._verdicts: LRUCache[_Key, Verdict] = LRUCache(CACHE_TEXTS)
        self._settled: LRUCache[_Key, TextLabel] = LRUCache(CACHE_TEXTS)
        self._lock = Lock()

    def labels(
        self,
        texts: Sequence[str],
        language: ScreenLanguage = ScreenLanguage.UNKNOWN,
        *,
        hurry: bool = False,
    ) -> list[TextLabel]:
        """In a hurry the LLM is not asked, and a doubtful text needs higher odds from the gate."""
        keys = [(trimmed(text), language) for text in texts]
        if self._stage is Stage.KEYWORDS:
            return [TextLabel(keyword_types(text)) for text, _ in keys]
        with self._lock:
            verdicts = {key: self._verdicts[key] for key in keys if key in self._verdicts}
        new = [key for key in dict.fromkeys(keys) if key not in verdicts]
        verdicts |= zip(new, self._gate.judge([text for text, _ in new], language), strict=True)
        with self._lock:
            self._verdicts.update(verdicts)
        return [self._label(key, verdicts[key], hurry) for key in keys]

    def warm_up(self) -> None:
        """Runs both models once, as their first run is slow."""
        text = "email address"
        self._settle((text, ScreenLanguage.UNKNOWN), self._gate.judge([text])[0])

    def _label(self, key: _Key, verdict: Verdict, hurry: bool) -> TextLabel:
        odds, flags = verdict
        # Our own LLM was trained on English, and makes other languages worse.
        readable = Flag.ENGLISH in flags or isinstance(self._llm, InstructedModel)
        if not (self._llm and readable and in_doubt(odds)):
            return TextLabel(chosen(odds, self._gate.types), flags)
        if not hurry:
            return self._settle(key, verdict)
        with self._lock:
            settled = self._settled.get(key)
        return settled or TextLabel(chosen(odds, self._gate.types, HURRIED_THRESHOLD), flags)

    @cachedmethod(
        lambda self: self._settled, key=lambda _, key, verdict: key, lock=lambda self: self._lock
    )
    def _settle(self, key: _Key, verdict: Verdict) -> TextLabel:
        (text, _), (odds, flags) = key, verdict
        if isinstance(self._llm, InstructedModel):
            return TextLabel(self._llm.types(text), flags)
        both = blended(odds, self._llm.log_odds(text)) if self._llm else odds
        return TextLabel(chosen(both, self._gate.types), flags)
