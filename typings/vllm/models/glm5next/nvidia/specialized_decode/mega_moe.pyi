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
def _umma_block(d, a, b, instruction, accumulate, empty): ...
@asm()
def _store_bf16(pointer, value): ...
@asm(Uint32, pure=True)
def _ordered(value): ...
@asm()
def _commit(barrier): ...
class _MegaKernel:
    threads: int = ...
    def __init__(self, *, hidden: int, inter: int, experts: int, top_k: int, limit: float, scale: float, ue8m0: bool): ...
    @cute.jit
    def __call__(self, maps: cute.Tensor, w13_scale: cute.Tensor, w2_scale: cute.Tensor, x: cute.Tensor, logits: cute.Tensor, bias: cute.Tensor, rows1: cute.Tensor, rows2: cute.Tensor, out: cute.Tensor, ids: cute.Tensor, weights: cute.Tensor, routes: Int32, stream: cuda.CUstream): ...
    @cute.kernel
    def kernel(self, maps: cute.Tensor, w13_scale: cute.Tensor, w2_scale: cute.Tensor, x: cute.Tensor, logits: cute.Tensor, bias: cute.Tensor, rows1: cute.Tensor, rows2: cute.Tensor, out: cute.Tensor, ids: cute.Tensor, weights: cute.Tensor): ...
    @cute.jit
    def top_k_pick(self, logits, offsets, route, lane): ...
    @cute.jit
    def epilogue(self, sm, tmem, warp, lane, rank, route, tile, half, first, expert, w13_scale, w2_scale, x, rows1, rows2, out, b_ready, acc1, acc2, pair, gate_recv, hrecv, partial, gate_buf, amax_buf, hscale, xscale): ...
    @cute.jit
    def hidden_block(self, sm, up, local, lane, quadrant, e, tile, gate_buf, gate_recv, amax_buf, hrecv): ...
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
def _logical_rows(n: int, device) -> torch.Tensor: ...
_compiled: dict
class MegaExperts:
    def __init__(self, w13, w13_scale, w2, w2_scale, top_k: int, limit: float, scale: float, ue8m0: bool): ...
    def prepare(self, tokens: list[int], logits_dtype: torch.dtype) -> None: ...
    def __call__(self, x: torch.Tensor, logits: torch.Tensor, bias: torch.Tensor): ...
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
