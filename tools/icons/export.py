"""Step 3: calibrates the model on held-out icon sets and writes it as int8 ONNX."""

import argparse
import json
import random
import tempfile
from pathlib import Path

import numpy as np
import torch
from onnxruntime import quantization
from torch import nn

import onnx
from tools.icons.collect import KINDS
from tools.icons.samples import Samples
from tools.icons.train import network, sample_arguments

IS_NONE = torch.tensor([of is None for of in KINDS.values()])


class Glyphs(quantization.CalibrationDataReader):
    def __init__(self, samples: Samples) -> None:
        self._batches = ({"glyphs": samples.batch(32)[0]} for _ in range(12))

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._batches, None)


def calibrate(model: nn.Module, held_out: Samples, count: int) -> None:
    """Fits a temperature and a bias towards "none", and folds both into the last layer."""
    batches = [held_out.batch(100) for _ in range(count // 100)]
    with torch.no_grad():
        logits = torch.cat([model(torch.from_numpy(glyphs)) for glyphs, _ in batches])
    types = list(dict.fromkeys(KINDS.values()))
    to_types = torch.tensor([[float(of == kind) for kind in types] for of in KINDS.values()])
    wanted = to_types[np.concatenate([labels for _, labels in batches])].argmax(dim=1)

    def odds(sharpness: float, bias: float) -> torch.Tensor:
        return (logits * sharpness + bias * IS_NONE).softmax(dim=1) @ to_types

    grid = [(s, b) for s in np.arange(0.6, 2, 0.05) for b in np.arange(-2, 2, 0.1)]
    sharpness, bias = min(grid, key=lambda at: nn.functional.nll_loss(odds(*at).log(), wanted))
    accuracy = (odds(sharpness, bias).argmax(dim=1) == wanted).float().mean()
    print(f"held-out accuracy {accuracy:.3f}, sharpness {sharpness:.2f}, none bias {bias:.1f}")
    with torch.no_grad():
        model.fc.weight *= sharpness
        model.fc.bias.copy_(model.fc.bias * sharpness + bias * IS_NONE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sample_arguments(parser)
    parser.add_argument("out", type=Path, help="the .onnx file to write")
    parser.add_argument("--samples", type=int, default=4000, help="to calibrate on")
    args = parser.parse_args()
    random.seed(0)
    np.random.seed(0)
    model = network(pretrained=False).eval()
    model.load_state_dict(torch.load(args.checkpoint, weights_only=True))
    held_out = Samples(args.icons, args.photos, args.fonts, held_out=True)
    calibrate(model, held_out, args.samples)
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder, "float.onnx")
        torch.onnx.export(
            nn.Sequential(model, nn.Softmax(dim=1)).eval(),
            (torch.from_numpy(held_out.batch(2)[0]),),
            full,
            input_names=["glyphs"],
            output_names=["probabilities"],
            dynamic_axes={"glyphs": {0: "batch"}},
            opset_version=17,
            dynamo=False,
        )
        quantization.quantize_static(
            full,
            args.out,
            Glyphs(held_out),
            op_types_to_quantize=["Conv", "Add", "Relu", "MaxPool"],
            per_channel=True,
            reduce_range=True,  # full-range weights overflow on processors without VNNI
            activation_type=quantization.QuantType.QUInt8,
        )
    quantized = onnx.load(args.out)
    onnx.helper.set_model_props(quantized, {"kinds": json.dumps(KINDS)})
    onnx.save(quantized, args.out)


if __name__ == "__main__":
    main()
