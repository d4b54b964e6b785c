# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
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
def supports_compact_moe(
    x: torch.Tensor,
    topk_ids: torch.Tensor,
    w13: torch.Tensor,
    w2: torch.Tensor,
    w13_scale: torch.Tensor,
    w2_scale: torch.Tensor,
) -> bool: ...
@triton.jit(do_not_specialize=['M', 'NB'])
def _route_quant_kernel(
    ids_ptr: Any,
    lmap_ptr: Any,
    sorted_ptr: Any,
    block_expert_ptr: Any,
    x_ptr: Any,
    q_ptr: Any,
    qs_ptr: Any,
    M: Any,
    NB: Any,
    LE: tl.constexpr,
    S: tl.constexpr,
    PER_E: tl.constexpr,
    BM: tl.constexpr,
    NBB: tl.constexpr,
    TOPK: tl.constexpr,
    D: tl.constexpr,
    DC: tl.constexpr,
) -> None: ...
@triton.jit
def _load_w(
    W: Any,
    n0: Any,
    k0: Any,
    KROW: tl.constexpr,
    BN: tl.constexpr,
    KB: tl.constexpr,
) -> Any: ...
@triton.jit
def _s_offset(n: Any, c: Any, SC: tl.constexpr) -> Any: ...
@triton.jit
def _quant_rows(x: Any, BM: tl.constexpr, BN: tl.constexpr) -> Any: ...
@triton.jit
def _silu_mul_quant(gate: Any, up: Any, BM: tl.constexpr, BN: tl.constexpr) -> Any: ...
@triton.jit(do_not_specialize=['rows'])
def _expert_kernel(
    a_ptr: Any,
    as_ptr: Any,
    w_ptr: Any,
    ws_ptr: Any,
    sorted_ptr: Any,
    block_expert_ptr: Any,
    out_ptr: Any,
    os_ptr: Any,
    rows: Any,
    K: tl.constexpr,
    N: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    BM: tl.constexpr,
    GATE_UP: tl.constexpr,
    TOPK: tl.constexpr,
) -> None: ...
def compact_moe_experts(
    x: torch.Tensor,
    topk_ids: torch.Tensor,
    local_index: torch.Tensor,
    w13: torch.Tensor,
    w2: torch.Tensor,
    w13_scale: torch.Tensor,
    w2_scale: torch.Tensor,
) -> torch.Tensor: ...
