# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.mistral.mistral_large4.amd.specialized_decode.mono.common.weights.config import (
    LayerConfig,
    Mxfp4ScaleLayout,
    Mxfp4WeightLayout,
)
def _need(ok: bool, what: str) -> None: ...
def _unshuffle_linear_weight(weight: torch.Tensor) -> torch.Tensor: ...
def _unshuffle_linear_scale(
    scale: torch.Tensor,
    *,
    experts: int,
    rows: int,
    groups: int,
) -> torch.Tensor: ...
def linear_bf16(
    linear: Any,
    *,
    name: str,
    logical_rows: int,
    logical_cols: int,
    row_start: int = 0,
    row_count: int | None = None,
) -> torch.Tensor: ...
@dataclass
class LayerWeights:
    heads: int
    t: dict[str, torch.Tensor]
    config: LayerConfig
    rank: int = 0
    npes: int = 1
    mxfp4_weight_layout: Mxfp4WeightLayout = ...
    mxfp4_scale_layout: Mxfp4ScaleLayout = ...
    physical_experts: int | None = None
def atom_mxfp4_storage_view(
    tensor: torch.Tensor,
    *,
    name: str,
    logical_rows: int,
    logical_k: int,
    scale: bool,
) -> torch.Tensor: ...
def prepare_mxfp4_expert_storage(
    weights: LayerWeights,
    *,
    canonical: bool = True,
) -> tuple[torch.Tensor, ...]: ...
def prepare_aiter_mxfp4_expert_storage(weights: LayerWeights) -> tuple[torch.Tensor, ...]: ...
__all__ = [
    'LayerWeights',
    'atom_mxfp4_storage_view',
    'linear_bf16',
    'prepare_aiter_mxfp4_expert_storage',
    'prepare_mxfp4_expert_storage',
]
