"""Step 3 (training environment): the reader as one int8 ONNX file that carries its labels."""

import argparse
import json
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

import onnx
from tools.reviews.network import PRACTICES, Network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that train.py wrote to")
    parser.add_argument("--out", type=Path, default=Path("onnx/review_reader.onnx"))
    args = parser.parse_args()
    network = Network().eval()
    network.encoder.set_attn_implementation("eager")
    network.load_state_dict(torch.load(args.work / "reader.pt"))
    full = args.work / "reader-fp32.onnx"
    torch.onnx.export(
        network,
        (torch.tensor([[101, 2027, 5271, 2951, 102]]),),
        full,
        input_names=["tokens"],
        output_names=["tags", "marks"],
        dynamic_axes={name: {1: "length"} for name in ("tokens", "marks")},
        dynamo=False,
    )
    # The heads are small and keep their precision. The reduced range avoids overflow on
    # processors without VNNI.
    nodes = onnx.load(full).graph.node
    heads = [n.name for n in nodes if n.op_type != "Gather" and "/encoder/" not in n.name]
    quantize_dynamic(
        full,
        args.out,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
        nodes_to_exclude=heads,
    )
    model = onnx.load(args.out)
    onnx.helper.set_model_props(model, {"practices": json.dumps(PRACTICES)})
    onnx.save(model, args.out)


if __name__ == "__main__":
    main()
