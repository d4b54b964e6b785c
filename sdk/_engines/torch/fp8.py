"""FP8 and MXFP4 checkpoints, without the kernels that transformers would fetch from the hub.

On CUDA a dense model's FP8 weights stay as they are. Anything else is dequantised as it loads.
Activations are never quantised, so a model gives the answers of its weights' values everywhere.
"""

from collections.abc import Callable
from typing import TypeAlias

import torch
import transformers

_METHODS = ("fp8", "mxfp8", "mxfp4")
_EXPERTS = ("num_experts", "num_local_experts", "n_routed_experts")

Multiply: TypeAlias = Callable[[torch.Tensor, torch.Tensor, torch.Tensor, list[int]], torch.Tensor]


def widened_multiply(
    inputs: torch.Tensor, weight: torch.Tensor, scales: torch.Tensor, block: list[int]
) -> torch.Tensor:
    scales = scales.repeat_interleave(block[0], 0).repeat_interleave(block[1], 1)
    wide = weight.float() * scales[: weight.shape[0], : weight.shape[1]]
    return torch.nn.functional.linear(inputs, wide.to(inputs.dtype))


class Fp8Linear(torch.nn.Module):
    def __init__(self, source: torch.nn.Linear) -> None:
        """From transformers' `FP8Linear`."""
        super().__init__()
        self.out_features, self.in_features = source.weight.shape
        self.weight, self.bias = source.weight, source.bias
        self.block = list(getattr(source, "block_size", None) or source.weight.shape)
        blocks = -(-self.out_features // self.block[0]), -(-self.in_features // self.block[1])
        self.scales = source.get_parameter("weight_scale_inv").float().reshape(blocks).contiguous()
        self.multiply: Multiply = widened_multiply

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        output = self.multiply(inputs, self.weight, self.scales, self.block)
        return output if self.bias is None else output + self.bias.to(output.dtype)


def choose_dequantizing(config: transformers.PreTrainedConfig, *, is_one_gpu: bool) -> None:
    """Note it in `config`, before the weights are loaded."""
    settings = getattr(config, "quantization_config", None)
    if not isinstance(settings, dict) or settings.get("quant_method") not in _METHODS:
        return
    has_experts = any(getattr(config.get_text_config(), key, None) for key in _EXPERTS)
    if has_experts or not is_one_gpu or settings["quant_method"] != "fp8":
        settings["dequantize"] = True


def replace_linears(model: torch.nn.Module) -> None:
    for name, module in list(model.named_modules()):
        is_fp8 = type(module).__name__ == "FP8Linear"
        if is_fp8 and isinstance(module, torch.nn.Linear) and module.weight.itemsize == 1:
            model.set_submodule(name, Fp8Linear(module))
