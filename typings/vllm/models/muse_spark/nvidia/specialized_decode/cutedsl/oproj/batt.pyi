# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
import weakref
from collections.abc import Callable, Sequence
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.dual_norm import (
    DualNorm,
    DualNormConstants,
)
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.mailbox import LamportMailbox
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.gemm.unpooler import Unpooler
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.oproj.all_reduce_dual_norm import (
    AllReduceDualNorm,
)
ROWS: tuple[int]
AllReduce = Callable[[torch.Tensor], torch.Tensor]
logger: _VllmLogger
class OProjection:
    def __init__(
        self,
        weight: torch.Tensor,
        rows: Sequence[int] = ...,
        mailbox: LamportMailbox | None = None,
    ) -> None: ...
    @classmethod
    def build(cls, ctx: Any, layer: nn.Module, *, rows: Sequence[int] = ...) -> OProjection: ...
    def run(self, x: torch.Tensor, out: torch.Tensor) -> torch.Tensor: ...
    weight: Tensor
    gemm: Unpooler | None
_FUSED: weakref.WeakKeyDictionary[nn.Module, AllReduceDualNorm]
def fused_all_reduce(ctx: Any) -> AllReduceDualNorm: ...
def producer_mailbox(ctx: Any) -> LamportMailbox | None: ...
@functools.cache
def standalone_dual_norm(constants: DualNormConstants) -> DualNorm: ...
class AttentionBoundary:
    def __init__(
        self,
        op: Any,
        all_reduce: AllReduce | None,
        weights: tuple[torch.Tensor | None, torch.Tensor | float, torch.Tensor, torch.Tensor],
    ) -> None: ...
    @classmethod
    def unsupported(cls, vllm_config: Any) -> str | None: ...
    @classmethod
    def build(
        cls,
        ctx: Any,
        layer: nn.Module | None,
        *,
        all_reduce: AllReduce | None = None,
    ) -> AttentionBoundary: ...
    def prepare_kv(self) -> None: ...
    def run(self, partial: torch.Tensor, stream: torch.Tensor, out: torch.Tensor) -> None: ...
    op: Any
    all_reduce: AllReduce | None
    post_weight: Tensor | None
    alpha: Tensor | float
    beta: Tensor
    next_weight: Tensor
