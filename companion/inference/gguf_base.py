"""Writes SmolLM2-135M's safetensors as a Q8_0 GGUF file, without PyTorch."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

import gguf

LAYERS = 30
_HEAD_WIDTH = 64
_ROWS_AT_ONCE = 2048  # the embedding table as float32 would take 113 MB, several times over
_Q8 = gguf.GGMLQuantizationType.Q8_0
_CHAT_TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def convert(weights: Path, tokenizer: Path, target: Path) -> None:
    """The target appears whole or not at all."""
    part = target.with_suffix(".part")
    writer = gguf.GGUFWriter(part, "llama")
    try:
        _describe_network(writer)
        _describe_vocabulary(writer, json.loads(tokenizer.read_bytes()))
        with SafetensorsLocal(weights) as tensors:
            _write(writer, tensors)
        writer.close()
        with part.open("r+b") as written:
            os.fsync(written)
        part.replace(target)
    finally:
        writer.close()
        part.unlink(missing_ok=True)


def interleave_rotary(name: str, weights: NDArray[Any]) -> NDArray[Any]:
    """Transformers rotates the two halves of a head together; llama.cpp rotates neighbours."""
    if "q_proj" not in name and "k_proj" not in name:
        return weights
    halves = weights.reshape(-1, 2, _HEAD_WIDTH // 2, weights.shape[1])
    return halves.swapaxes(1, 2).reshape(weights.shape)


def _describe_network(writer: gguf.GGUFWriter) -> None:
    """The makers' config.json, which the pinned revision fixes."""
    writer.add_name("SmolLM2-135M-Instruct")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(LAYERS)
    writer.add_context_length(8192)
    writer.add_embedding_length(576)
    writer.add_feed_forward_length(1536)
    writer.add_head_count(9)
    writer.add_head_count_kv(3)
    writer.add_rope_dimension_count(_HEAD_WIDTH)
    writer.add_rope_freq_base(100_000)
    writer.add_layer_norm_rms_eps(1e-5)


def _describe_vocabulary(writer: gguf.GGUFWriter, tokenizer: dict[str, Any]) -> None:
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(ids["<|im_start|>"])
    writer.add_eos_token_id(ids["<|im_end|>"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_CHAT_TEMPLATE)


def _write(writer: gguf.GGUFWriter, tensors: dict[str, LocalTensor]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, LAYERS)
    for name, tensor in tensors.items():
        kind = _Q8 if len(tensor.shape) == 2 else gguf.GGMLQuantizationType.F32
        stored = gguf.quant_shape_to_byte_shape(tensor.shape, kind)
        new_name = f"{names.get_name(name.removesuffix('.weight'))}.weight"
        writer.add_tensor_info(new_name, stored, np.dtype(np.uint8), int(np.prod(stored)), kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in tensors.items():
        writer.write_tensor_data(_converted(name, tensor))


def _converted(name: str, tensor: LocalTensor) -> NDArray[Any]:
    raw = tensor.mmap_bytes()
    if len(tensor.shape) == 1:
        return _floats(raw)
    rows = interleave_rotary(name, raw.reshape(tensor.shape[0], -1))
    pieces = np.array_split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(_floats(piece), _Q8) for piece in pieces])


def _floats(raw: NDArray[Any]) -> NDArray[Any]:
    return gguf.dequantize(np.asarray(raw), gguf.GGMLQuantizationType.BF16)
