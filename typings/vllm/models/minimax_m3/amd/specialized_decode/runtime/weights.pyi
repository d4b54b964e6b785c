# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from enum import Enum
import torch  # type: ignore[import-not-found, import-untyped]
HIDDEN: int
QKV_ROWS: int
O_K: int
EXPERTS: int
INTER: int
class EffectiveActivationMode(Enum):
    BF16 = 'bf16'
    MXFP4 = 'mxfp4'
    UNSUPPORTED = 'unsupported'
def effective_activation_mode(experts: Any) -> EffectiveActivationMode: ...
def _require(condition: bool, message: str) -> None: ...
def _tensor(
    value: torch.Tensor,
    *,
    shape: tuple[int, ...],
    dtype: torch.dtype,
    name: str,
    require_cuda: bool,
) -> torch.Tensor: ...
def _bf16_vector(value: torch.Tensor, size: int, name: str, require_cuda: bool) -> torch.Tensor: ...
@dataclass(frozen=True, slots=True)
class MonoLayerWeights:
    input_norm: torch.Tensor
    qkv: torch.Tensor
    q_norm: torch.Tensor
    k_norm: torch.Tensor
    index_q_norm: torch.Tensor
    index_k_norm: torch.Tensor
    output: torch.Tensor
    post_norm: torch.Tensor
    router: torch.Tensor
    router_bias: torch.Tensor
    w13: torch.Tensor
    s13: torch.Tensor
    w2: torch.Tensor
    s2: torch.Tensor
    routed_scale: float
    shared_weight: float
    @classmethod
    def from_layer(cls, layer: Any, *, require_cuda: bool = True) -> MonoLayerWeights: ...
