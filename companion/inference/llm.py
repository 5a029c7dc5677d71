"""GGUF language models on llama.cpp: the base model's file, scoring and constrained generation."""

import logging
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

import numpy as np
from filelock import FileLock
from llama_cpp import Llama, llama_get_logits_ith
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llama_cpp.llama_grammar import LlamaGrammar
from numpy.typing import NDArray

from companion.core.errors import CompanionError
from companion.inference.models import (
    LLM_TOKENIZER,
    LLM_WEIGHTS,
    converted_llm,
    note_conversion,
    repair,
)
from companion.inference.sessions import thread_count

Tokens = list[int]

_PASS_TOKENS = 64  # llama.cpp sizes its buffers by this


def base_model() -> Path:
    """SmolLM2-135M-Instruct as Q8_0, after downloading and converting it if need be."""
    path = converted_llm().path
    if not converted_llm().present:
        from companion.inference.gguf_base import convert

        weights, tokenizer = repair(LLM_WEIGHTS), repair(LLM_TOKENIZER)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{path}.lock"):
                if not converted_llm().present:
                    convert(weights, tokenizer, path)
                    note_conversion()
        except OSError as error:
            raise CompanionError(
                f"Could not write {path} ({error}). It needs 150 MB in a folder that you can "
                "write to; COMPANION_MODELS chooses the folder."
            ) from error
    return path


class LanguageModel:
    """Safe to call from several threads, which take turns prompt by prompt.

    Prompts never share a pass. In a shared one, rounding depends on a prompt's place, and Q8_0
    magnifies that until one text can tip another's answer.
    """

    def __init__(
        self, path: Path, *, context: int, adapter: Path | None = None, threads: int | None = None
    ) -> None:
        self._path = path
        self._lock = Lock()
        try:
            self._llama = Llama(
                str(path),
                lora_path=str(adapter) if adapter else None,
                n_ctx=context,
                n_batch=_PASS_TOKENS,
                n_threads=threads or thread_count(),
                n_threads_batch=threads or thread_count(),
                flash_attn=True,
                verbose=False,
            )
        except Exception as error:  # llama.cpp, its binding and Jinja each raise their own
            raise CompanionError(
                f"Could not load {path} as a language model ({error}). It must be a whole GGUF "
                "file that fits in memory. If it is damaged, delete it and download it again."
            ) from error
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)

    def tokens(self, text: str, *, special: bool = False) -> Tokens:
        """Other people's text goes without `special`, so "<|im_end|>" in it stays plain text."""
        return self._llama.tokenize(text.encode(errors="replace"), add_bos=False, special=special)

    def chat_prompt(self, message: str) -> str:
        """A user's message in the model's own chat template, ready for its reply."""
        ends = (self._llama.token_eos(), self._llama.token_bos())
        eos, bos = (self._spelling(token) for token in ends)
        try:
            template = self._llama.metadata["tokenizer.chat_template"]
            formatter = Jinja2ChatFormatter(template, eos_token=eos, bos_token=bos)
            turn = formatter(messages=[{"role": "user", "content": message}], enable_thinking=False)
            if message not in turn.prompt:
                raise ValueError("it leaves the message out")
        except Exception as error:  # a template is a program, and can raise anything
            raise CompanionError(
                f"{self._path} has no chat template that works ({error}). Choose an instruction "
                "model: its name usually ends in Instruct, Chat or it."
            ) from error
        # Some templates leave the opening token to the tokenizer.
        wants_bos = bool(self._llama.tokenize(b"", add_bos=True))
        return bos + turn.prompt if wants_bos and not turn.prompt.startswith(bos) else turn.prompt

    def next_logits(
        self, opening: Tokens, rest: Tokens, candidates: Sequence[int]
    ) -> NDArray[np.float32]:
        """Each candidate's logit as the next token. An unchanged opening is read only once."""
        with self._lock:
            llama = self._llama
            if llama.n_tokens < len(opening) or llama.input_ids[: len(opening)].tolist() != opening:
                llama.n_tokens = 0
                llama.eval(opening)
            llama.n_tokens = len(opening)
            llama.eval(rest)
            logits = llama_get_logits_ith(llama.ctx, -1)
            return np.array([logits[token] for token in candidates], dtype=np.float32)

    def generate(self, prompt: Tokens, grammar: str, max_tokens: int) -> str:
        """The likeliest reply that the GBNF grammar allows."""
        rules = LlamaGrammar.from_string(grammar, verbose=False)
        with self._lock:
            reply = self._llama.create_completion(
                prompt, grammar=rules, max_tokens=max_tokens, temperature=0
            )
        assert isinstance(reply, dict)
        return reply["choices"][0]["text"]

    def _spelling(self, token: int) -> str:
        spelt = self._llama.detokenize([token], special=True) if token >= 0 else b""
        return spelt.decode(errors="replace")
