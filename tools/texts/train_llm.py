"""Step 3, in the training environment: tunes SmolLM2 with LoRA and writes gguf/text_types.gguf.

It needs WORK/gate_folds.npy, to dwell on the texts that the gate finds hard. Real texts of
HELD_FOLD are left out, for `tune` to choose on.
"""

import argparse
import time
from pathlib import Path

import msgspec
import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

import gguf
from companion.core.datatypes import DataType
from companion.detect.text.prompt import CLOSING, MAX_TOKENS, OPENING, Answers, answers_file
from companion.inference.gguf_base import LAYERS, interleave_rotary
from tools.texts.examples import HELD_FOLD, TYPES, Example, batches, read_examples, targets

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
RANK = 16
ALPHA = 32
BATCH = 24
PEAK_RATE = 8e-4
# The lowest layers stay as they are, which spares a fifth of each backward pass.
TUNED_LAYERS = range(6, LAYERS)
TUNED_PARTS = ("self_attn.q_proj", "self_attn.v_proj", "self_attn.o_proj", "mlp.down_proj")
# An answer must be one token. It is the type's name, unless another word is given here.
WORDS = {
    DataType.PHOTOS: "photo",
    DataType.VOICES: "voice",
    DataType.FINANCIAL: "payment",
    DataType.SOCIAL_MEDIA: "social",
}
ANSWERS = Answers({each: f" {WORDS.get(each, each)}" for each in TYPES}, none=" none")


class Classifier(nn.Module):
    def __init__(self, answers: list[int]) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE, dtype=torch.bfloat16)
        words = base.embed_tokens.weight[answers].detach().float()
        self.directions = words[:-1] - words[-1:]
        config = LoraConfig(
            r=RANK,
            lora_alpha=ALPHA,
            target_modules=[f"layers.{n}.{part}" for n in TUNED_LAYERS for part in TUNED_PARTS],
        )
        self.body = get_peft_model(base, config)

    def forward(self, ids: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            last = self.body(input_ids=ids, use_cache=False).last_hidden_state[:, -1]
        return last.float() @ self.directions.T


def chances(examples: list[Example], gate_odds: np.ndarray) -> np.ndarray:
    """How often each example is drawn in an epoch."""
    margin = (gate_odds * (2 * targets(examples) - 1)).min(axis=1)
    easy = {"train": 0.8, "unlabelled": 0.5, "written": 0.6, "plain": 0.05, "slip": 0.05}
    hard = {"train": 1.0, "unlabelled": 1.0, "written": 1.0, "plain": 0.7, "slip": 0.3}
    return np.array(
        [
            0 if e.real and e.fold == HELD_FOLD else (hard if sure < 4 else easy)[e.source]
            for e, sure in zip(examples, margin, strict=True)
        ]
    )


def train(model: Classifier, prompts: list[list[int]], work: Path, minutes: float) -> None:
    examples = read_examples(work)
    chance = chances(examples, np.load(work / "gate_folds.npy"))
    truth = torch.from_numpy(targets(examples))
    tuned = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(tuned, weight_decay=0.01, fused=True)
    random = np.random.default_rng(0)
    started, done = time.process_time(), 0.0
    while done < 1:
        drawn = np.flatnonzero(random.random(len(chance)) < chance).tolist()
        losses = []
        for batch in batches(drawn, [len(prompt) for prompt in prompts], BATCH, random):
            done = (time.process_time() - started) / (60 * minutes)
            if done >= 1:
                break
            optimizer.param_groups[0]["lr"] = PEAK_RATE * min(done / 0.03, 1 - done)
            odds = model(torch.tensor([prompts[index] for index in batch]))
            loss = nn.functional.binary_cross_entropy_with_logits(
                odds, truth[batch], reduction="sum"
            )
            optimizer.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(tuned, 2.0)
            optimizer.step()
            losses.append(loss.item() / len(batch))
            if len(losses) % 50 == 0:
                print(f"{done:.0%}: loss {np.mean(losses[-50:]):.3f}", flush=True)
        print(f"An epoch of {len(drawn)} texts ends after {len(losses)} steps.", flush=True)
        model.body.save_pretrained(work / "adapter")


def export(model: Classifier, path: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, LAYERS)
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
    for name, parameter in model.body.base_model.model.named_parameters():
        if parameter.requires_grad:
            layer, half = name.removesuffix(".default.weight").rsplit(".", 1)
            weights = parameter.detach().numpy().astype(np.float16)
            if half == "lora_B":
                weights = interleave_rotary(layer, weights)
            writer.add_tensor(f"{names.get_name(f'model.{layer}')}.weight.{half.lower()}", weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    answers_file(path).write_bytes(msgspec.json.format(msgspec.json.encode(ANSWERS)) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `prepare` wrote")
    parser.add_argument("--minutes", type=float, default=11, help="of processor time")
    parser.add_argument("--out", type=Path, default=Path("gguf/text_types.gguf"))
    options = parser.parse_args()
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    opening, closing = tokenizer.convert_tokens_to_ids([OPENING, CLOSING])
    texts = [f" {example.text}" for example in read_examples(options.work)]
    prompts = [
        [opening, *ids[:MAX_TOKENS], closing]
        for ids in tokenizer(texts, split_special_tokens=True).input_ids
    ]
    words = [*ANSWERS.types.values(), ANSWERS.none]
    model = Classifier([token for (token,) in tokenizer(words).input_ids])
    train(model, prompts, options.work, options.minutes)
    export(model, options.out)


if __name__ == "__main__":
    main()
