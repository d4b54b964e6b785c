# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import dtype  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.models.hy_v4.nvidia.moe import HYV4FeedForward, HYV4MoEFused
from vllm.models.hy_v4_flash.configs import HYV4FlashConfig
def _defers_allreduce(config: HYV4FlashConfig) -> bool: ...
def _post_norm(norm: RMSNorm | None, x: torch.Tensor, reduce: bool) -> torch.Tensor: ...
class LatentUpProjection(ReplicatedLinear):
    def __init__(
        self,
        *args: Any,
        input_size: int = ...,
        output_size: int = ...,
        bias: bool = ...,
        skip_bias_add: bool = ...,
        params_dtype: dtype | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        return_bias: bool = ...,
        disable_tp: bool = ...,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, None]: ...
    reduce_commutative: bool
    accumulates_residual: bool
class HYV4FlashFeedForward(HYV4FeedForward):
    def __init__(
        self,
        config: HYV4FlashConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    defer_allreduce: bool
    post_fc2_norm: RMSNorm | None
class HYV4FlashMoE(HYV4MoEFused):
    def __init__(
        self,
        config: HYV4FlashConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    defer_allreduce: bool
    combine_output_norm: RMSNorm | None
