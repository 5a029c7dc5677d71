"""ResNet's last layer sees 2 x 2 pixels, where PyTorch's CPU convolution is several times slower to
train than the same sums as products of NumPy matrices."""

from typing import Any

import torch
from torch import nn


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
        context.arrays = rows.detach().numpy(), weights.detach().numpy()
        return torch.from_numpy(context.arrays[0] @ context.arrays[1].T)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        (rows, weights), gradient = context.arrays, gradients[0].numpy()
        return torch.from_numpy(gradient @ weights), torch.from_numpy(gradient.T @ rows)


class _TwoByTwo(nn.Conv2d):
    """A padded 3 x 3 convolution with 2 x 2 outputs, which skips the padding."""

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        pixels, kernel = planes.permute(0, 2, 3, 1), self.weight.permute(0, 2, 3, 1)
        side = pixels.shape[1]
        # For each output row or column: the input that it sees, and the part of the kernel used.
        spans = [
            (slice(max(0, first), first + 3), slice(max(0, -first), side - first))
            for first in (-1, self.stride[0] - 1)
        ]
        outputs = [
            _Product.apply(pixels[:, rows, columns].flatten(1), kernel[:, down, across].flatten(1))
            for rows, down in spans
            for columns, across in spans
        ]
        return torch.stack(outputs, dim=1).unflatten(1, (2, 2)).permute(0, 3, 1, 2)


def speed_up(last_layer: nn.Module) -> None:
    for module in last_layer.modules():
        if isinstance(module, nn.Conv2d) and module.kernel_size == (3, 3):
            module.__class__ = _TwoByTwo
