# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any, NamedTuple, Protocol, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.boundary.all_gather_dual_norm import (
    MailboxSlot,
)
BATCHES: tuple[int]
PREPARED_MAX: int
HIDDEN: int
POOLED: int
NUM_EXPERTS: int
TOP_K: int
class Step(NamedTuple):
    q: int
    positions: torch.Tensor
    metadata: tuple[Any, ...]
    slot_mapping: Any
class BuildContext(NamedTuple):
    backbone: nn.Module
    tp: int
    rank: int
    device: torch.device
    group: Any
    buffers: dict[str, torch.Tensor]
    aux_layers: tuple[int, ...]
    max_context: int
    all_reduce_order: str | None
class Provider(Protocol):
    @classmethod
    def unsupported(cls, vllm_config: Any) -> str | None: ...
    @classmethod
    def build(cls, ctx: BuildContext, layer: nn.Module | None) -> Provider: ...
    def prepare_kv(self) -> None: ...
class BoundaryProvider(Provider, Protocol):
    def run(
        self,
        slot: MailboxSlot,
        stream: torch.Tensor,
        out: torch.Tensor,
        aux: torch.Tensor | None,
    ) -> None: ...
class AttentionBoundaryProvider(Provider, Protocol):
    def run(self, partial: torch.Tensor, stream: torch.Tensor, out: torch.Tensor) -> None: ...
class RoutedTopk(NamedTuple):
    ids: torch.Tensor
    weights: torch.Tensor
class ExpertsInput(NamedTuple):
    a: torch.Tensor
    a_sf: torch.Tensor
ExpertsInputBf16: TypeAlias = torch.Tensor
UnfinalizedExperts: TypeAlias = Any
class RoutedExpertsOps(Protocol):
    def build(self, group: Any, layers: tuple[nn.Module, ...]) -> None: ...
    def nvfp4_plan(self, layer: int, inputs: ExpertsInput, topk: RoutedTopk) -> Any: ...
    def routed_experts(
        self,
        layer: int,
        inputs: ExpertsInput,
        topk: RoutedTopk,
        plan: Any = None,
    ) -> UnfinalizedExperts: ...
    def routed_experts_bf16(
        self,
        layer: int,
        x: ExpertsInputBf16,
        router_logits: torch.Tensor,
    ) -> UnfinalizedExperts: ...
    def all_reduce(self, x: torch.Tensor) -> torch.Tensor: ...
def _scratch(ctx: BuildContext, name: str, shape: Any, dtype: Any) -> torch.Tensor: ...
class QkvAttention:
    def __init__(
        self,
        attn: nn.Module,
        oproj: Any,
        qkv: torch.Tensor,
        out: torch.Tensor,
        partial: torch.Tensor,
        max_context: int,
        window: int,
        num_splits: int,
        workspace: torch.Tensor | None,
    ) -> None: ...
    @classmethod
    def unsupported(cls, vllm_config: Any) -> str | None: ...
    @classmethod
    def build(cls, ctx: BuildContext, layer: nn.Module | None) -> QkvAttention: ...
    def prepare_kv(self) -> None: ...
    def front_call(
        self,
        step: Step,
        x: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor] | None: ...
    def run(self, step: Step, metadata: Any, x: torch.Tensor) -> torch.Tensor: ...
    attn: Module
    layer_name: Any | Tensor | Module
    max_context: int
    window: int
    num_splits: int
    workspace: Tensor | None
    weight: Any | Tensor | Module
    cos_sin_cache: Any | Tensor | Module | None
    eps: Tensor | Module
    num_kv_heads: Tensor | Module
    oproj: Any
    qkv: Tensor
    out: Tensor
    partial: Tensor
def router_tier(router: nn.Module) -> str | None: ...
class RoutedMoE:
    def __init__(
        self,
        index: int,
        moe: nn.Module,
        ops: Any,
        pooler: Any,
        pooler_index: int,
        tail: Any,
        unpooler: Any,
        routing: Any,
        buffers: dict[str, torch.Tensor],
        aux_stream: torch.cuda.Stream,
    ) -> None: ...
    @classmethod
    def unsupported(cls, vllm_config: Any) -> str | None: ...
    @classmethod
    def build(
        cls,
        ctx: BuildContext,
        layer: nn.Module,
        *,
        ops: Any,
        pooler: Any,
        pooler_index: int,
        tail: Any,
        mailbox: Any,
    ) -> RoutedMoE: ...
    def warm_up(self) -> None: ...
    def prepare_kv(self) -> None: ...
    def logits(self, x: torch.Tensor) -> Any: ...
    def run(self, x: torch.Tensor) -> None: ...
    index: int
    moe: Module
    ops: Any
    pooler: Any
    pooler_index: int
    tail: Any
    unpooler: Any
    routing: Any
    ids: Tensor
    weights: Tensor
    moe_out: Tensor
    columns: Tensor
    aux_stream: Stream
    forked: Event
    routed: Event
