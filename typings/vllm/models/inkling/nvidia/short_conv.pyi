# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.models.inkling.nvidia.sconv_swa_attn import InklingConvState
class InklingShortConv(nn.Module):
    def __init__(
        self,
        dim: int,
        kernel_size: int,
        owner: InklingConvState,
        stream_idx: int,
    ) -> None: ...
    def weight_loader(self, param: Parameter, loaded_weight: torch.Tensor) -> None: ...
    def forward(self, x: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...
    dim: int
    kernel_size: int
    owner: InklingConvState
    stream_idx: int
    tp_rank: int
    weight: Parameter
