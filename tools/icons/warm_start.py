"""Turns an exported int8 model back into weights that training can go on from."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnx.numpy_helper import to_array
from torch import nn

import onnx
from tools.icons.collect import KINDS


def load_exported(model: nn.Module, path: Path, glyphs: torch.Tensor) -> None:
    """Exporting folded each batch norm into its convolution, so each is set to pass `glyphs`
    through unchanged. A new kind starts as a rare sort of "other"."""
    exported = onnx.load(path)
    arrays = {each.name: to_array(each) for each in exported.graph.initializer}
    made_from = {node.output[0]: node.input for node in exported.graph.node}

    def dequantized(name: str) -> torch.Tensor:
        whole, scale = (arrays[part] for part in made_from[name][:2])
        return torch.from_numpy((whole.T * scale).T.astype(np.float32))

    convolutions = [node for node in exported.graph.node if node.op_type == "Conv"]
    modules = dict(model.named_modules())
    names, hooks = list(modules), []
    with torch.no_grad():
        for node in convolutions:
            # "/0/layer1/layer1.0/conv1/Conv" is the module "layer1.0.conv1".
            path_parts = node.name.split("/")[2:-1]
            name = ".".join([*path_parts[1:2], path_parts[-1]])
            norm = modules[names[names.index(name) + 1]]
            modules[name].weight.copy_(dequantized(node.input[1]))
            norm.bias.copy_(dequantized(node.input[2]))
            hooks.append(norm.register_forward_pre_hook(_pass_through))
        model.eval()(glyphs)
        for hook in hooks:
            hook.remove()
        known = list(json.loads({p.key: p.value for p in exported.metadata_props}["kinds"]))
        rows = [known.index(kind if kind in known else "other") for kind in KINDS]
        rarer = torch.tensor([0.0 if kind in known else 3.0 for kind in KINDS])
        model.fc.weight.copy_(torch.from_numpy(arrays["0.fc.weight"][rows]))
        model.fc.bias.copy_(torch.from_numpy(arrays["0.fc.bias"][rows]) - rarer)


def _pass_through(norm: nn.BatchNorm2d, inputs: tuple[torch.Tensor]) -> None:
    variance, mean = torch.var_mean(inputs[0], dim=(0, 2, 3))
    norm.running_mean.copy_(mean)
    norm.running_var.copy_(variance)
    norm.weight.copy_((variance + norm.eps).sqrt())
    norm.bias.add_(mean)


class EarlyLayers:
    """The exported model up to its second layer, which is quicker in int8."""

    _OUTPUT = "/0/layer2/layer2.1/act2/Relu_output_0_DequantizeLinear_Output"

    def __init__(self, path: Path) -> None:
        whole = onnx.shape_inference.infer_shapes(onnx.load(path))
        early = onnx.utils.Extractor(whole).extract_model(["glyphs"], [self._OUTPUT])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(early.SerializeToString(), options)

    def __call__(self, glyphs: torch.Tensor) -> torch.Tensor:
        return torch.from_numpy(self._session.run(None, {"glyphs": glyphs.numpy()})[0])
