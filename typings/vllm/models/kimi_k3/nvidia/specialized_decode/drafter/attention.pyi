# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.specialized_decode.cutedsl.mla.dcp import DcpBox
import functools
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_COUNTER: dict[torch.device, torch.Tensor]
_WORKSPACE: dict[torch.device, torch.Tensor]
CAKE_WORKSPACE_BYTES: int
_CAKE_WORKSPACE_TOO_SMALL: set[tuple[int, int, int, int, int]]
CAKE_WORKSPACE_MAX_BYTES: int
def _cake_workspace(device: torch.device) -> torch.Tensor: ...
def cake_workspace_bytes(
    max_reqs: int,
    k: int,
    heads: int,
    max_seq_len: int,
    sm_count: int,
) -> int: ...
def reserve_cake_workspace(
    device: torch.device,
    max_reqs: int,
    k: int,
    heads: int,
    max_seq_len: int,
) -> int: ...
def foldable(attn_metadata: Any, num_rows: int, causal_ok: bool = False) -> int: ...
def _counter_buffer(max_reqs: int, num_heads: int, device: torch.device) -> Any: ...
CUTE_DSL_MAX_HEADS: int
CAKE_CAUSAL_MIN_HEADS: int
def fold_plan(k: int, heads: int, need_lse: bool, cake_ok: bool) -> tuple[int, str]: ...
def cake_supported(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    kv_lora_rank: int,
    rope: int,
) -> bool: ...
TIERS: tuple[int, int, int]
MOVE: tuple[int, int]
_STREAMS: dict[torch.device, list[torch.cuda.Stream]]
_TIER_WORKSPACE: dict[torch.device, torch.Tensor]
_SMS: dict[torch.device, int]
def _sm_count(device: torch.device) -> int: ...
def balanced_tiers(device: torch.device, rows: int) -> tuple[int, ...]: ...
def tier_workspace_bytes(rows: int, splits: int, heads: int, lora: int) -> int: ...
def _streams(device: torch.device, count: int) -> list[torch.cuda.Stream]: ...
@functools.cache
def _row_copy_kernel(): ...
def _row_copy(src: Any, dst: Any, target: Any, bound: Any, gather: Any) -> None: ...
@functools.cache
def _plan_kernel(): ...
def _balanced_tables(
    cache: dict[Any, Any] | None,
    bt: Any,
    sl: Any,
    tot: Any,
    split_rows: Any,
    pairs: Any,
    move_num: Any = ...,
) -> Any: ...
def _aligned(nbytes: int) -> int: ...
BALANCE_SPLIT: int
BALANCE_WAVES: int
def cake_balance(
    device: torch.device,
    rows: int,
    q_len: int,
    heads: int,
    max_seq_len: int,
) -> tuple[tuple[int, ...], int]: ...
def _cake_tier_bytes(m: int, q_len: int, heads: int, max_seq_len: int, sms: int) -> Any: ...
def balanced_decode(
    common: dict[str, Any],
    table_cache: dict[Any, Any] | None,
    kv_lora_rank: int,
    tiers: tuple[int, ...],
    move_num: int = ...,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
def _group_tables(
    cache: dict[Any, Any] | None,
    block_table: Any,
    seq_lens: Any,
    tot: Any,
    num_reqs: Any,
    groups: Any,
) -> Any: ...
def folded_decode(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    max_seq_len: int,
    tokens_per_request: int,
    *,
    kv_lora_rank: int,
    qk_nope_head_dim: int,
    qk_rope_head_dim: int,
    bmm1_scale: float,
    bmm2_scale: float,
    workspace: torch.Tensor,
    return_lse: bool = False,
    dcp_world_size: int = 1,
    dcp_rank: int = 0,
    dcp_tot_seq_lens: torch.Tensor | None = None,
    max_reqs: int = 0,
    backend: str | None = None,
    table_cache: dict[Any, Any] | None = None,
    causal: bool = False,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
def draft_forward_mqa(
    impl: Any,
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    attn_metadata: Any,
    layer: Any,
) -> tuple[torch.Tensor, torch.Tensor | None] | None: ...
def _scales(impl: Any, layer: Any) -> tuple[Any, Any]: ...
LOG2E: float
CAUSAL_DCP_DECODE: dict[int, str]
def causal_dcp_decode(world: int, rows: int) -> str: ...
def dcp_causal_native_decode(
    query: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    tot_seq_lens: torch.Tensor,
    max_seq_len: int,
    tokens_per_request: int,
    world: int,
    rank: int,
    *,
    kv_lora_rank: int,
    qk_nope_head_dim: int,
    qk_rope_head_dim: int,
    bmm1_scale: float,
    bmm2_scale: float,
    workspace: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class DraftDcp:
    def __init__(
        self,
        group: Any,
        device: Any,
        size: Any,
        rank: Any,
        heads: Any,
        cap: Any,
    ) -> None: ...
    @staticmethod
    def eligible(attn: Any, heads: Any) -> bool: ...
    @staticmethod
    def latent_major(w_uv: Any) -> Any: ...
    def prepare(self, attentions: Any) -> None: ...
    def value(self, batch: Any, q: Any, w_uv: Any) -> Any: ...
    def forward(self, attn: Any, positions: Any, hidden: Any, parity: Any) -> Any: ...
    def _forward(
        self,
        attn: Any,
        positions: Any,
        hidden: Any,
        metadata: Any,
        context: Any,
        n: Any,
        k: Any,
        parity: Any,
    ) -> Any: ...
    size: Any
    rank: Any
    heads: Any
    cap: Any
    device: Any
    box: DcpBox
    gate: Tensor
    sms: int
    values: dict[Any, Any]
    uv: dict[int, Any]
def cutlass_int(value: Any) -> Any: ...
def _compile_value(
    heads: Any,
    size: Any,
    batch: Any,
    cap: Any,
    w_uv: Any,
    device: Any,
    sms: Any,
    q: Any,
) -> Any: ...
def causal_folded_decode(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    max_seq_len: int,
    tokens_per_request: int,
    *,
    kv_lora_rank: int,
    qk_nope_head_dim: int,
    qk_rope_head_dim: int,
    bmm1_scale: float,
    bmm2_scale: float,
    max_reqs: int = 0,
) -> tuple[torch.Tensor, None]: ...
@triton.jit
def _causal_block_merge(
    q_ptr: Any,
    kv_ptr: Any,
    bt_ptr: Any,
    ctx_ptr: Any,
    o_ptr: Any,
    lse_ptr: Any,
    out_ptr: Any,
    H: Any,
    bt_stride: Any,
    page_stride: Any,
    scale1: Any,
    scale2: Any,
    K: tl.constexpr,
    PAGE: tl.constexpr,
    LORA: tl.constexpr,
    ROPE: tl.constexpr,
    GROUP: tl.constexpr,
) -> None: ...
def dcp_causal_block_merge(
    q: Any,
    kv_cache: Any,
    block_table: Any,
    ctx_tot: Any,
    o: Any,
    lse: Any,
    k: Any,
    world: Any,
    rank: Any,
    scale1: Any,
    scale2: Any,
) -> tuple[_torch_Tensor, _torch_Tensor]: ...
@triton.jit
def _dcp_causal_block_merge(
    q_ptr: Any,
    kv_ptr: Any,
    bt_ptr: Any,
    ctx_ptr: Any,
    o_ptr: Any,
    lse_ptr: Any,
    out_ptr: Any,
    lse_out_ptr: Any,
    H: Any,
    bt_stride: Any,
    page_stride: Any,
    scale1: Any,
    scale2: Any,
    world: Any,
    rank: Any,
    K: tl.constexpr,
    PAGE: tl.constexpr,
    LORA: tl.constexpr,
    ROPE: tl.constexpr,
    GROUP: tl.constexpr,
) -> None: ...
def _draft_dcp_note(fmt: Any, *args: Any) -> None: ...
