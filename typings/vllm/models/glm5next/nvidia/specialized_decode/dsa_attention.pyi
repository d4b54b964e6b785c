# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
FP8_MAX: float
MAX_TOKENS: int
_compiled: dict
@asm(Float32, pure=True)
def _div_full(a, b): ...
@asm(Float32, pure=True)
def _rsqrt(value): ...
@cute.jit
def _clamp_fp8(value: Float32): ...
class _NormKernel:
    def __init__(self, q_size: int, kv_size: int, pitch: int): ...
    @cute.jit
    def __call__(self, qkv: cute.Tensor, q_w: cute.Tensor, kv_w: cute.Tensor, q_out: cute.Tensor, kv_out: cute.Tensor, eps: Float32, tokens: Int32, st: cuda.CUstream): ...
    @cute.kernel
    def kernel(self, qkv: cute.Tensor, q_w: cute.Tensor, kv_w: cute.Tensor, q_out: cute.Tensor, kv_out: cute.Tensor, eps: Float32): ...
    @cute.jit
    def row(self, qkv, weight, out, partial, t, tid, start, size: cutlass.Constexpr, eps): ...
    q_size: int
    kv_size: int
    pitch: int
    threads: int
def norm(qkv, q_weight, kv_weight, eps, q_size): ...
class _HeadGemvKernel:
    def __init__(self, heads, rows, cols, tile, rpt, tokens, w_strides, fp8, cache=0, x_stride=None): ...
    @cute.jit
    def __call__(self, w: cute.Tensor, x: cute.Tensor, out: cute.Tensor, scale: cute.Tensor, kv: cute.Tensor, cache: cute.Tensor, slots: cute.Tensor, k_scale: cute.Tensor, block_size: Int32, block_stride: Int64, entry_stride: Int64, n_slots: Int32, st: cuda.CUstream): ...
    @cute.kernel
    def kernel(self, w: cute.Tensor, x: cute.Tensor, out: cute.Tensor, scale: cute.Tensor, kv: cute.Tensor, cache: cute.Tensor, slots: cute.Tensor, k_scale: cute.Tensor, block_size: Int32, block_stride: Int64, entry_stride: Int64, n_slots: Int32): ...
    @cute.jit
    def write_cache(self, kv, cache, slots, k_scale, block_size, block_stride, entry_stride, n_slots, tid, t): ...
    @cute.jit
    def gemv(self, w, x, out, scale, partial, tid, block): ...
    heads: Any
    rows: Any
    cols: Any
    tile: Any
    rpt: Any
    tokens: Any
    fp8: Any
    cache: Any
    head_stride: Any
    row_stride: Any
    x_stride: Any
    col_threads: Any
    threads: Any
    warps: Any
    tiles: Any
    ctas: Any
TACTICS: dict[tuple[int, int], dict[int, tuple[int, int]]]
def _flat(tensor): ...
def head_gemv(x: torch.Tensor, weight: torch.Tensor, out: torch.Tensor, scale: torch.Tensor | None=None, cache: tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor] | None=None): ...
class DsaAttentionStage:
    def __init__(self, attention, value_up_tokens: set[int]): ...
    def supports(self, md, m: int) -> bool: ...
    def forward(self, positions, hidden_states, llama_4_scaling=None): ...
    wrapper: Any
    mla: Any
    impl: Any
    heads: Any
    q_size: Any
    w_uk: Any
    w_uv: Any
    value_up_tokens: set[int]
    stock: Any
