# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
FC2_SCALE_Q: float
FC1_QAT_MAX: float
class MoeWeightError(ValueError): ...
@dataclass(frozen=True)
class MoeWeights:
    w13: torch.Tensor
    w13_scale: torch.Tensor
    w2: torch.Tensor
    w2_scale: torch.Tensor
    g1_alphas: torch.Tensor
    g1_scale_c: torch.Tensor
    g2_alphas: torch.Tensor
    act_alpha: torch.Tensor
    act_beta: torch.Tensor
    act_clamp: torch.Tensor
    a1_gscale: torch.Tensor
    router: torch.Tensor
    bias: torch.Tensor
    shared_gu_w: torch.Tensor
    shared_gu_s: torch.Tensor
    shared_dn_w: torch.Tensor
    shared_dn_s: torch.Tensor
    fc2_enc: float
    def expert_args(self) -> tuple[Any, ...]: ...
    def shared(self) -> tuple[Any, ...]: ...
    def validate(self) -> None: ...
def _pow2_scalar(t: torch.Tensor, what: str) -> float: ...
def prep_mode_q(w: MoeWeights) -> MoeWeights: ...
def _linear_mxfp8(lin: Any, what: str, shape: tuple[int, int]) -> tuple[Tensor, Tensor]: ...
def from_vllm_moe(moe: Any) -> MoeWeights: ...
__all__ = [
    'FC1_QAT_MAX',
    'FC2_SCALE_Q',
    'MoeWeightError',
    'MoeWeights',
    'from_vllm_moe',
    'prep_mode_q',
]
