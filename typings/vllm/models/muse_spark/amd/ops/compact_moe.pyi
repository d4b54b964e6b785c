# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
MAX_TOKENS: int
TOP_K: int
class TileConfig(NamedTuple):
    block_m: int
    bn1: int
    bk1: int
    warps1: int
    stages1: int
    bn2: int
    bk2: int
    warps2: int
    stages2: int
_TILE_TABLE: tuple[tuple[int, TileConfig], ...]
def tile_config(num_tokens: int) -> TileConfig: ...
@functools.cache
def _on_gfx950() -> bool: ...
def supports_compact_moe(x: torch.Tensor, topk_ids: torch.Tensor, w13: torch.Tensor, w2: torch.Tensor, w13_scale: torch.Tensor, w2_scale: torch.Tensor) -> bool: ...
@triton.jit(do_not_specialize=['M', 'NB'])
def _route_quant_kernel(ids_ptr, lmap_ptr, sorted_ptr, block_expert_ptr, x_ptr, q_ptr, qs_ptr, M, NB, LE: tl.constexpr, S: tl.constexpr, PER_E: tl.constexpr, BM: tl.constexpr, NBB: tl.constexpr, TOPK: tl.constexpr, D: tl.constexpr, DC: tl.constexpr): ...
@triton.jit
def _load_w(W, n0, k0, KROW: tl.constexpr, BN: tl.constexpr, KB: tl.constexpr): ...
@triton.jit
def _s_offset(n, c, SC: tl.constexpr): ...
@triton.jit
def _quant_rows(x, BM: tl.constexpr, BN: tl.constexpr): ...
@triton.jit
def _silu_mul_quant(gate, up, BM: tl.constexpr, BN: tl.constexpr): ...
@triton.jit(do_not_specialize=['rows'])
def _expert_kernel(a_ptr, as_ptr, w_ptr, ws_ptr, sorted_ptr, block_expert_ptr, out_ptr, os_ptr, rows, K: tl.constexpr, N: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, BM: tl.constexpr, GATE_UP: tl.constexpr, TOPK: tl.constexpr): ...
def compact_moe_experts(x: torch.Tensor, topk_ids: torch.Tensor, local_index: torch.Tensor, w13: torch.Tensor, w2: torch.Tensor, w13_scale: torch.Tensor, w2_scale: torch.Tensor) -> torch.Tensor: ...
