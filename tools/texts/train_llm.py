"""Step 7, in the training environment: tunes SmolLM2 with LoRA and writes gguf/text_types.gguf.

It learns the English texts, and dwells on those that the gate found hard. The held fold is left
out, for `tune` to choose on.
"""

import argparse
import time
from collections.abc import Iterator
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
BATCH = 16
PEAK_RATE = 7e-4
HARD_LOSS = 0.1
# The lowest layers stay as they are, which spares a fifth of each backward pass.
TUNED_LAYERS = range(6, LAYERS)
TUNED_PARTS = ("self_attn.q_proj", "self_attn.v_proj", "self_attn.o_proj", "mlp.down_proj")
# An answer must be one token. It is the type's name, unless another word is given here.
WORDS = {
    DataType.PHOTOS: "photo",
    DataType.VOICES: "voice",
    DataType.FINANCIAL: "payment",
    DataType.SOCIAL_MEDIA: "social",
    DataType.GOVERNMENT_ID: "passport",
    DataType.BIOMETRICS: "fingerprint",
    DataType.DEMOGRAPHICS: "gender",
    DataType.DEVICE_ID: "device",
}
ANSWERS = Answers({each: f" {WORDS.get(each, each)}" for each in TYPES}, none=" none")


class Classifier(nn.Module):
    def __init__(self, answers: list[int]) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE, dtype=torch.float32)
        words = base.embed_tokens.weight[answers].detach()
        self.directions = words[:-1] - words[-1:]
        config = LoraConfig(
            r=RANK,
            lora_alpha=ALPHA,
            target_modules=[f"layers.{n}.{part}" for n in TUNED_LAYERS for part in TUNED_PARTS],
        )
        self.body = get_peft_model(base, config)

    def forward(self, ids: Tensor) -> Tensor:
        last = self.body(input_ids=ids, use_cache=False).last_hidden_state[:, -1]
        return last @ self.directions.T


def is_common(example: Example) -> bool:
    """One short word from a real screen, such as a tab's name, is on many other screens too."""
    return example.source == "screen" and example.text.isalpha() and len(example.text) < 8


def chances(examples: list[Example], gate_losses: np.ndarray) -> np.ndarray:
    """How often each example is drawn in an epoch."""
    hard = {"screen": 1.0, "written": 1.0, "translated": 0.4, "slip": 0.15}
    typed = {"screen": 0.8, "written": 0.6, "translated": 0.2, "slip": 0.03}
    plain = {"screen": 0.06, "written": 0.3, "translated": 0.04, "slip": 0.02}
    return np.array(
        [
            (hard if loss > HARD_LOSS or is_common(e) else typed if e.types else plain)[e.source]
            * (e.language == "en" and e.fold != HELD_FOLD)
            for e, loss in zip(examples, gate_losses, strict=True)
        ]
    )


def train(model: Classifier, prompts: list[list[int]], work: Path, minutes: float) -> None:
    examples = read_examples(work)
    chance = chances(examples, np.load(work / "losses.npy"))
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
        export(model, work / "adapter.gguf")


def tuned_tensors(model: Classifier) -> Iterator[tuple[str, Tensor, np.ndarray]]:
    """Each one's name in a GGUF file, and the order that its rows have there."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, LAYERS)
    for name, parameter in model.body.base_model.model.named_parameters():
        if parameter.requires_grad:
            layer, half = name.removesuffix(".default.weight").rsplit(".", 1)
            rows = np.arange(len(parameter))[:, np.newaxis]
            order = (interleave_rotary(layer, rows) if half == "lora_B" else rows)[:, 0]
            yield f"{names.get_name(f'model.{layer}')}.weight.{half.lower()}", parameter, order


def start_from(model: Classifier, path: Path) -> None:
    stored = {tensor.name: tensor.data for tensor in gguf.GGUFReader(path).tensors}
    for name, parameter, order in tuned_tensors(model):
        parameter.data[order] = torch.tensor(stored[name].astype(np.float32))


def export(model: Classifier, path: Path) -> None:
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
    for name, parameter, order in tuned_tensors(model):
        writer.add_tensor(name, parameter.detach().numpy()[order].astype(np.float16))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    answers_file(path).write_bytes(msgspec.json.format(msgspec.json.encode(ANSWERS)) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `prepare` wrote")
    parser.add_argument("--minutes", type=float, default=25, help="of processor time")
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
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
    if options.start:
        start_from(model, options.start)
    train(model, prompts, options.work, options.minutes)
    export(model, options.out)


if __name__ == "__main__":
    main()
