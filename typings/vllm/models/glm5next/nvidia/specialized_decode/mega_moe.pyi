# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
CLUSTER: int
TILE: int
COLUMNS: int
STAGES: int
FP8_MAX: float
STAGE_BYTES: int
B_BYTES: int
IDESC: int
@asm()
def _umma_block(
    d: Any,
    a: Any,
    b: Any,
    instruction: Any,
    accumulate: Any,
    empty: Any,
) -> tuple[Any, str, Any]: ...
@asm()
def _store_bf16(pointer: Any, value: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Uint32, pure=True)
def _ordered(value: Any) -> tuple[str, str, tuple[Int32,]]: ...
@asm()
def _commit(barrier: Any) -> tuple[Any, str, tuple[Any,]]: ...
class _MegaKernel:
    threads: int = ...
    def __init__(
        self,
        *,
        hidden: int,
        inter: int,
        experts: int,
        top_k: int,
        limit: float,
        scale: float,
        ue8m0: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        maps: cute.Tensor,
        w13_scale: cute.Tensor,
        w2_scale: cute.Tensor,
        x: cute.Tensor,
        logits: cute.Tensor,
        bias: cute.Tensor,
        rows1: cute.Tensor,
        rows2: cute.Tensor,
        out: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
        routes: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        maps: cute.Tensor,
        w13_scale: cute.Tensor,
        w2_scale: cute.Tensor,
        x: cute.Tensor,
        logits: cute.Tensor,
        bias: cute.Tensor,
        rows1: cute.Tensor,
        rows2: cute.Tensor,
        out: cute.Tensor,
        ids: cute.Tensor,
        weights: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def top_k_pick(self, logits: Any, offsets: Any, route: Any, lane: Any) -> tuple[Any, Any]: ...
    @cute.jit
    def epilogue(
        self,
        sm: Any,
        tmem: Any,
        warp: Any,
        lane: Any,
        rank: Any,
        route: Any,
        tile: Any,
        half: Any,
        first: Any,
        expert: Any,
        w13_scale: Any,
        w2_scale: Any,
        x: Any,
        rows1: Any,
        rows2: Any,
        out: Any,
        b_ready: Any,
        acc1: Any,
        acc2: Any,
        pair: Any,
        gate_recv: Any,
        hrecv: Any,
        partial: Any,
        gate_buf: Any,
        amax_buf: Any,
        hscale: Any,
        xscale: Any,
    ) -> None: ...
    @cute.jit
    def hidden_block(
        self,
        sm: Any,
        up: Any,
        local: Any,
        lane: Any,
        quadrant: Any,
        e: Any,
        tile: Any,
        gate_buf: Any,
        gate_recv: Any,
        amax_buf: Any,
        hrecv: Any,
    ) -> None: ...
    hidden: int
    inter: int
    top_k: int
    limit: float
    experts: int
    scale: float
    ue8m0: bool
    nk1: int
    nk2: int
    tiles1: int
    blocks1: int
    rows2: int
    tiles2: int
    loads: int
    off_b1: int
    off_b2: int
    off_partial: int
    off_gate: int
    off_stage: int
    off_amax: int
    off_hscale: int
    off_xscale: int
    off_bar: int
    bars: int
    off_tmem: int
    smem: int
def _weight_map(weight: torch.Tensor, box_rows: int) -> torch.Tensor: ...
def _logical_rows(n: int, device: Any) -> torch.Tensor: ...
_compiled: dict[Any, Any]
class MegaExperts:
    def __init__(
        self,
        w13: Any,
        w13_scale: Any,
        w2: Any,
        w2_scale: Any,
        top_k: int,
        limit: float,
        scale: float,
        ue8m0: bool,
    ) -> None: ...
    def prepare(self, tokens: list[int], logits_dtype: torch.dtype) -> None: ...
    def __call__(
        self,
        x: torch.Tensor,
        logits: torch.Tensor,
        bias: torch.Tensor,
    ) -> tuple[Any, Any, Any]: ...
    top_k: int
    hidden: Any
    w13: Any
    w2: Any
    w13_scale: Any
    w2_scale: Any
    maps: Tensor
    rows1: Tensor
    rows2: Tensor
    kernel: _MegaKernel
    compiled: Any
