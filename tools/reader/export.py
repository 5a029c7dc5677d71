"""Step 3, in the tools' environment: the network as one int8 ONNX file that carries its labels."""

import argparse
import json
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor

import onnx
from tools.reader.network import Network
from tools.reader.ngrams import Ngrams

NGRAM_SHARE = 0.4  # of the vote on APPSI-139's heads, which come last
RARE_FLAGS = ("flag.risky", "flag.sensitive")


class Exported(torch.nn.Module):
    def __init__(self, network: Network, ngrams: Ngrams) -> None:
        super().__init__()
        self.network, self.ngrams = network, ngrams

    def forward(self, ids: Tensor, own: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        claims, heads, words, _ = self.network(ids, own)
        votes = self.ngrams(ids[own > 0])
        shared = len(self.ngrams.bias)
        heads = torch.cat([heads[:, :-shared], heads[:, -shared:].lerp(votes, NGRAM_SHARE)], 1)
        return claims.sigmoid(), heads.sigmoid(), words.sigmoid()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--out", type=Path, default=Path("onnx/reader.onnx"))
    arguments = parser.parse_args()
    layout = json.loads((arguments.work / "examples.json").read_text())
    clauses = [e for e in layout.pop("examples") if e["source"] == "appsi" and not e["held_out"]]
    network = Network(layout)
    network.encoder.set_attn_implementation("eager")
    network.load_state_dict(torch.load(arguments.work / "reader.pt"))
    heads = [head for head in layout["heads"] if head.startswith(("flag.", "topic."))]
    full = arguments.work / "reader-fp32.onnx"
    torch.onnx.export(
        Exported(network, Ngrams(clauses, heads, RARE_FLAGS)).eval(),
        (torch.tensor([[101, 102, 2057, 8145, 2951, 102]]), torch.tensor([[0, 1, 1, 1, 1, 1]])),
        full,
        input_names=["ids", "own"],
        output_names=["types", "heads", "words"],
        dynamic_axes={name: {1: "tokens"} for name in ("ids", "own", "words")},
        dynamo=False,
    )
    # The heads are small and keep their precision. The reduced range avoids overflow on
    # processors without VNNI.
    nodes = onnx.load(full).graph.node
    precise = [n.name for n in nodes if n.op_type != "Gather" and "/encoder/" not in n.name]
    quantize_dynamic(
        full,
        arguments.out,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
        nodes_to_exclude=precise,
    )
    model = onnx.load(arguments.out)
    onnx.helper.set_model_props(model, {"labels": json.dumps(layout)})
    onnx.save(model, arguments.out)


if __name__ == "__main__":
    main()
