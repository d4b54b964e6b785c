# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
def is_hc_sequence_parallel_enabled(vllm_config: VllmConfig) -> bool: ...
@dataclass(slots=True)
class HyperConnectionConfig:
    hc_count: int = 4
    hidden_size: int = 64
    params_dtype: torch.dtype = ...
    mtp_hc: bool = False
    hc_lowrank: int = 16
    rms_norm_eps: float = 1e-06
    hc_per_branch_norm: bool = False
class GroupedGemmaRMSNorm(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        eps: float,
        group_size: int | None,
        dtype: torch.dtype | None,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    variance_epsilon: float
    group_size: int | None
    weight: Parameter
class HyperConnectionBase(nn.Module):
    def __init__(
        self,
        config: HyperConnectionConfig,
        layer_idx: int | None = None,
        role: str | None = None,
    ) -> None: ...
    @property
    def hyper_hidden_size(self) -> int: ...
    def mix(self, hyper_input: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    def combine(self, block_output: torch.Tensor, residual: torch.Tensor) -> torch.Tensor: ...
    config: HyperConnectionConfig
    hc_count: int
    hidden_size: int
    layer_idx: int | None
    role: str | None
class GatedResidual(HyperConnectionBase):
    def __init__(
        self,
        config: HyperConnectionConfig,
        layer_idx: int | None = None,
        role: str | None = None,
        use_mix: bool = True,
        use_combine: bool = True,
    ) -> None: ...
    def _normalize(self, hyper_input: torch.Tensor) -> torch.Tensor: ...
    def mix(  # type: ignore[override]
        self,
        hyper_input: torch.Tensor,
    ) -> tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor]]: ...
    def combine(
        self,
        block_output: torch.Tensor,
        residuals: tuple[torch.Tensor, torch.Tensor],  # type: ignore[override]
    ) -> torch.Tensor: ...
    hc_norm: GroupedGemmaRMSNorm
    input_mix_weight_down: Linear
    input_mix_weight_up: Linear
    block_inject_weight: Linear
__all__ = ['GatedResidual', 'GroupedGemmaRMSNorm', 'HyperConnectionBase', 'HyperConnectionConfig']
