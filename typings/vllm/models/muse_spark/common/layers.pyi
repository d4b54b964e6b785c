# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
def calculate_gain_center(
    gain_center_type: str,
    residual_id: int,
    n_layers: int | None = None,
) -> float: ...
class MuseSparkRMSNorm(nn.Module):
    applies_weight_before_norm: bool = ...
    def __init__(
        self,
        hidden_size: int,
        eps: float = 1e-06,
        var_hidden_size: int | None = None,
        has_weight: bool = True,
        is_post_norm: bool = False,
        zero_centered_gamma: bool = False,
        post_norm_gain_center_type: str = 'one',
        residual_id: int | None = None,
        output_norm_gain_center_type: str = 'zero',
    ) -> None: ...
    @property
    def fused_gain_center(self) -> float: ...
    def forward_native(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
        out_dtype: torch.dtype | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
        out_dtype: torch.dtype | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def supports_fused_kernel(self, x: torch.Tensor) -> bool: ...
    hidden_size: int
    variance_epsilon: float
    variance_size_override: None | int
    has_weight: bool
    weight: Parameter | Any
    zero_centered_gamma: bool
    gain_center: float
class MuseSparkRMSNormWithInputScale(MuseSparkRMSNorm):
    applies_weight_before_norm: bool = ...
    def forward_native(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
        out_dtype: torch.dtype | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
class MulTanhSoftCap(nn.Module):
    def __init__(self, multiplier: float, soft_cap_temp: float) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    multiplier: float
    soft_cap_temp: float
class MuseSparkResidualConnection(nn.Module):
    def forward(self, stream: torch.Tensor, branch: torch.Tensor) -> torch.Tensor: ...
class MuseSparkNormPreservingResidualConnection(MuseSparkResidualConnection):
    def __init__(
        self,
        dim: int,
        activation: str = 'sigmoid',
        temperature: float = 0.3,
        use_stream_gate: bool = True,
        channel_wise: bool = True,
        eps: float = 0.001,
    ) -> None: ...
    def coefficients(self, w: torch.Tensor) -> tuple[torch.Tensor | float, torch.Tensor]: ...
    def materialize_coefficients(self) -> None: ...
    def forward(self, stream: torch.Tensor, branch: torch.Tensor) -> torch.Tensor: ...
    eps: float
    activation_type: str
    temperature: float
    use_stream_gate: bool
    gate: Parameter
    alpha: float
    _coefficients_ready: bool
@dataclass(slots=True)
class MuseSparkResidualStream:
    stream: torch.Tensor
    branch: torch.Tensor
    post_norm: MuseSparkRMSNorm
    connection: MuseSparkResidualConnection
def norm_then_gated_residual(x: MuseSparkResidualStream) -> torch.Tensor: ...
def materialize_residual_path_constants(model: nn.Module) -> int: ...
class MuseSparkQKVOGateParallelLinear(ColumnParallelLinear):
    def __init__(
        self,
        hidden_size: int,
        head_size: int,
        total_num_heads: int,
        total_num_kv_heads: int,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        *,
        tp_rank: int | None = None,
        tp_size: int | None = None,
    ) -> None: ...
    def weight_loader(
        self,
        param: nn.Parameter,
        loaded_weight: torch.Tensor,
        loaded_shard_id: str | None = None,
    ) -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Iterable[str]: ...
    head_size: int
    num_heads: int
    num_kv_heads: int
__all__ = [
    'MulTanhSoftCap',
    'MuseSparkNormPreservingResidualConnection',
    'MuseSparkQKVOGateParallelLinear',
    'MuseSparkRMSNorm',
    'MuseSparkRMSNormWithInputScale',
    'MuseSparkResidualConnection',
    'MuseSparkResidualStream',
    'calculate_gain_center',
    'materialize_residual_path_constants',
    'norm_then_gated_residual',
]
