"""Step 6, in the training environment: the gate, its labels and tokenizer as one int8 file."""

import argparse
import json
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

import onnx
from onnx import compose, helper, numpy_helper
from tools.texts.encode import network_of
from tools.texts.examples import FLAGS, SPELLING_SHARE, TYPES
from tools.texts.network import WIDTH, Network

SIEVED_ODDS = -20.0
_AXES = {"ids": "tokens", "states": "tokens", "runs": "count"}


class Lower(nn.Module):
    def __init__(self, network: Network, weights: np.ndarray, bias: np.ndarray) -> None:
        """The row after the last of `weights` stands for every run of letters that has none."""
        super().__init__()
        self.network, self.bias = network, torch.from_numpy(bias)
        self.spelling = nn.Embedding.from_pretrained(
            torch.from_numpy(np.pad(weights, ((0, 1), (0, 0))))
        )

    def forward(self, ids: Tensor, runs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        spelt = (
            self.spelling(runs).sum(1)[0] * torch.ones_like(runs).sum().float().rsqrt() + self.bias
        )
        embeddings = self.network.embeddings
        places = embeddings.position_embeddings(torch.arange(ids.shape[1]))
        words = embeddings.word_embeddings(ids) + embeddings.token_type_embeddings.weight[0]
        states = self.network.bottom(embeddings.LayerNorm(words + places))
        return states, spelt, self.network.sieve(states)[0, 0] + spelt.max() > 0


class Upper(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, states: Tensor, spelt: Tensor, language: Tensor) -> Tensor:
        odds = self.network.top(self.network.middle(states), language)[0]
        types = (1 - SPELLING_SHARE) * odds[: len(TYPES)] + SPELLING_SHARE * spelt
        return torch.cat([types, odds[len(TYPES) :]])


def quantized(
    part: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path
) -> onnx.ModelProto:
    torch.onnx.export(
        part.eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: {1: _AXES[name]} for name in _AXES.keys() & {*inputs, *outputs}},
        dynamo=False,
    )
    # The heads are small and keep their precision. The reduced range avoids overflow on
    # processors without VNNI.
    nodes = onnx.load(path).graph.node
    heads = [node.name for node in nodes if "/head/" in node.name or "/sieve/" in node.name]
    quantize_dynamic(
        path,
        path,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
        nodes_to_exclude=heads,
    )
    return onnx.load(path)


def joined(lower: onnx.ModelProto, upper: onnx.ModelProto) -> onnx.ModelProto:
    """`upper` runs only for a text that has passed the sieve."""
    inputs = list(upper.graph.input)
    del upper.graph.input[:]
    passed = compose.add_prefix_graph(upper.graph, "upper/", rename_inputs=False)
    for node in passed.node:  # it reads its inputs from the outer graph
        shared = {f"upper/{each.name}": each.name for each in inputs}
        node.input[:] = [shared.get(name, name) for name in node.input]
    size = len(TYPES) + len(FLAGS)
    nothing = numpy_helper.from_array(np.full(size, SIEVED_ODDS, dtype=np.float32))
    sieved = helper.make_graph(
        [helper.make_node("Constant", [], ["nothing"], value=nothing)],
        "sieved",
        [],
        [helper.make_tensor_value_info("nothing", onnx.TensorProto.FLOAT, [size])],
    )
    graph = lower.graph
    graph.input.extend(each for each in inputs if each.name == "language")
    graph.node.append(
        helper.make_node("If", ["passes"], ["log_odds"], then_branch=passed, else_branch=sieved)
    )
    del graph.output[:]
    graph.output.append(helper.make_tensor_value_info("log_odds", onnx.TensorProto.FLOAT, [size]))
    return lower


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder with top.pt and sieve.pt")
    parser.add_argument("--out", type=Path, default=Path("onnx/text_gate.onnx"))
    options = parser.parse_args()
    work, network = options.work, network_of(options.work)
    network.top.load_state_dict(torch.load(work / "top.pt"))
    network.sieve.load_state_dict(torch.load(work / "sieve.pt"))
    ids, states = torch.tensor([[0, 5, 6, 7, 2]]), torch.zeros(1, 5, WIDTH)
    spelling = np.load(work / "spelling.npz")
    model = joined(
        quantized(
            Lower(network, spelling["weights"], spelling["bias"]),
            {"ids": ids, "runs": ids[:, :4]},
            ["states", "spelt", "passes"],
            work / "lower.onnx",
        ),
        quantized(
            Upper(network),
            {"states": states, "spelt": torch.zeros(len(TYPES)), "language": torch.tensor([0])},
            ["odds"],
            work / "upper.onnx",
        ),
    )
    tokenizer = (work / "tokenizer.json").read_text("utf-8")
    labels = {"types": json.dumps(TYPES), "flags": json.dumps(FLAGS), "tokenizer": tokenizer}
    helper.set_model_props(model, labels | {"runs": "\n".join(spelling["runs"])})
    onnxruntime.InferenceSession(model.SerializeToString())  # refuses a broken graph
    onnx.save(model, options.out)


if __name__ == "__main__":
    main()
