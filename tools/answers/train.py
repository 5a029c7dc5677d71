"""Step 3, in the tools' environment: tunes the cross-encoder for one pass, and exports it."""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor
from torch.nn.functional import softplus
from torch.nn.utils.rnn import pad_sequence

import onnx
from tools.answers.network import Network

Group = dict[str, Any]  # a question, with its right and its wrong sentences

QUESTIONS_A_STEP = 6
PAIRS_A_PASS = 9
RATE, WARM_UP = 1.2e-4, 8
TOKENS = 500_000  # at most; the rate falls to 0 as they or the minutes run out


def logits_of(network: Network, groups: list[Group]) -> Tensor:
    """Pairs of like length run together, so that little time goes to padding."""
    pairs = [(g["question"], sentence) for g in groups for sentence in g["right"] + g["wrong"]]
    order = torch.tensor([len(question + sentence) for question, sentence in pairs]).argsort()
    logits = []
    for part in order.split(PAIRS_A_PASS):
        chosen = [pairs[at] for at in part]
        ids = [torch.tensor(question + sentence) for question, sentence in chosen]
        sides = [torch.tensor([0] * len(q) + [1] * len(s)) for q, s in chosen]
        logits.append(network(*(pad_sequence(each, batch_first=True) for each in (ids, sides))))
    return torch.cat(logits)[order.argsort()]


def loss_of(logits: Tensor, group: Group) -> Tensor:
    """Right sentences should beat the wrong ones, and 0 should lie between them."""
    right, wrong = logits[: len(group["right"])], logits[len(group["right"]) :].logsumexp(0)
    if not group["right"]:
        return softplus(wrong)
    return softplus(wrong - right).mean() + (softplus(-right).mean() + softplus(wrong)) / 2


def train(network: Network, groups: Iterator[Group], minutes: float) -> None:
    """One pass, or as much of it as the CPU time allows."""
    tuned = [each for each in network.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(tuned, RATE, fused=True)
    step, tokens, recent = 0, 0, 0.0
    while batch := list(islice(groups, QUESTIONS_A_STEP)):
        done = max(tokens / TOKENS, time.process_time() / 60 / minutes)
        if done >= 1:
            break
        step += 1
        tokens += sum(len(g["question"] + each) for g in batch for each in g["right"] + g["wrong"])
        optimizer.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1, 2 * (1 - done))
        logits = logits_of(network, batch).split([len(g["right"] + g["wrong"]) for g in batch])
        loss = torch.stack([*map(loss_of, logits, batch)]).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent += loss.item() / 20
        if step % 20 == 0:
            print(f"{tokens} tokens, {time.process_time():.0f} s, loss {recent:.2f}", flush=True)
            recent = 0.0
    print(f"Trained for {step} steps, on {tokens} tokens.", flush=True)


def export(network: Network, out: Path) -> None:
    full = out.with_suffix(".fp32.onnx")
    torch.onnx.export(
        network,
        (torch.tensor([[101, 2339, 102, 2951, 102]]), torch.tensor([[0, 0, 0, 1, 1]])),
        full,
        input_names=["ids", "in_sentence"],
        output_names=["logit"],
        dynamic_axes={name: {1: "tokens"} for name in ("ids", "in_sentence")},
        dynamo=False,
    )
    # The reduced range avoids overflow on processors without VNNI.
    precise = [node.name for node in onnx.load(full).graph.node if node.op_type == "Gemm"]
    quantize_dynamic(
        full,
        out,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
        nodes_to_exclude=precise,
    )
    full.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help="questions.jsonl, from tools.answers.prepare")
    parser.add_argument("work", type=Path, help="it gets answers.pt and answers.onnx")
    parser.add_argument("--minutes", type=float, default=60, help="the most CPU time it may take")
    arguments = parser.parse_args()
    network = Network().eval()  # one pass needs no dropout
    with arguments.questions.open() as lines:
        train(network, map(json.loads, lines), arguments.minutes)
    torch.save(network.state_dict(), arguments.work / "answers.pt")
    export(network, arguments.work / "answers.onnx")


if __name__ == "__main__":
    main()
