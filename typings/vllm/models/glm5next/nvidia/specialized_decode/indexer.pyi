# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
MQA_MIN_HEADS: int
ROWS: int
TILE: int
def _tactic(tokens: int) -> tuple[int, int]: ...
def _fuse(tokens: int, heads: int) -> bool: ...
FUSED_WARPS: int
@asm(Float32)
def _remote_f32(address: Any, rank: Any) -> tuple[Any, str, tuple[Any, Any]]: ...
class _ProjectionKernel:
    def __init__(
        self,
        rows: Any,
        k: Any,
        key: Any,
        heads: Any,
        tokens: Any,
        warps: Any,
        split: Any,
        fused: Any = None,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        w: cute.Tensor,
        x: cute.Tensor,
        key: cute.Tensor,
        weights: cute.Tensor,
        gate: cute.Tensor,
        st: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        w: cute.Tensor,
        x: cute.Tensor,
        key: cute.Tensor,
        weights: cute.Tensor,
        gate: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def load_weights(self, w: Any, b: Any, cta: Any, rank: Any, warp: Any, lane: Any) -> None: ...
    @cute.jit
    def gemv(self, x: Any, b: Any, partial: Any, rank: Any, warp: Any, lane: Any) -> None: ...
    @cute.jit
    def warp_total(self, partial: Any, e: Any) -> Any: ...
    @cute.jit
    def fused_call(
        self,
        w: cute.Tensor,
        x: cute.Tensor,
        gate: cute.Tensor,
        q: cute.Tensor,
        q_out: cute.Tensor,
        w_out: cute.Tensor,
        key: cute.Tensor,
        norm_w: cute.Tensor,
        norm_b: cute.Tensor,
        slots: cute.Tensor,
        scale: Float32,
        eps: Float32,
        st: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def fused_kernel(
        self,
        w: cute.Tensor,
        x: cute.Tensor,
        gate: cute.Tensor,
        q: cute.Tensor,
        q_out: cute.Tensor,
        w_out: cute.Tensor,
        key: cute.Tensor,
        norm_w: cute.Tensor,
        norm_b: cute.Tensor,
        slots: cute.Tensor,
        scale: Float32,
        eps: Float32,
    ) -> None: ...
    @cute.jit
    def key_norm(
        self,
        key: Any,
        values: Any,
        peers: Any,
        bar: Any,
        stats: Any,
        affine: Any,
        codes: Any,
        eps: Any,
        rank: Any,
        tid: Any,
    ) -> None: ...
    @cute.jit
    def store(self, key: Any, weights: Any, gate: Any, t: Any, row: Any, total: Any) -> None: ...
    rows: Any
    k: Any
    key: Any
    heads: Any
    gate: Any
    tokens: Any
    warps: Any
    split: Any
    span: Any
    tiles: Any
    smem: Any
    padded: Any
    ctas: Any
    first_head: Any
    bf16: Any
    cluster: Any
    fused_smem: Any
_compiled: dict[Any, Any]
def _fused_layout(key: int, heads: int, gate: int) -> tuple[list[int], int]: ...
class IndexerProjection:
    def __init__(self, indexer: Any) -> None: ...
    def __call__(self, x: torch.Tensor) -> tuple[Any, Any, Any]: ...
    def fused(
        self,
        x: Any,
        q: Any,
        norm: Any,
        scale: float,
        padded: int,
        weights_dtype: Any = ...,
    ) -> tuple[Any, Any, Any, Any]: ...
    key: Any
    heads: Any
    gate: Any
    weight: Tensor
    first_head: int
    fused_weight: Tensor
    slots: Tensor
class IndexerStage:
    def __init__(self, indexer: Any) -> None: ...
    def forward(self, hidden_states: Any, qr: Any, positions: Any, rotary_emb: Any) -> Any: ...
    indexer: Any
    stock: Any
    projection: IndexerProjection
    weights_dtype: dtype
_KEY: int
_HEAD: int
_GATE: int
_NONE: int
