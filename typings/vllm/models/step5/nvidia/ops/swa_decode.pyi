# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['SCALE'])
def _swa_decode_split(
    Q: Any,
    KCache: Any,
    VCache: Any,
    Table: Any,
    SeqLens: Any,
    Partial: Any,
    Lse: Any,
    Gate: Any,
    Output: Any,
    SCALE: Any,
    OUT_ROW: tl.constexpr,
    OUT_HEAD: tl.constexpr,
    GATE_ROW: tl.constexpr,
    GATE_HEAD: tl.constexpr,
    Q_ROW: tl.constexpr,
    Q_HEAD: tl.constexpr,
    K_PAGE: tl.constexpr,
    K_TOKEN: tl.constexpr,
    K_HEAD: tl.constexpr,
    V_PAGE: tl.constexpr,
    V_TOKEN: tl.constexpr,
    V_HEAD: tl.constexpr,
    TABLE_ROW: tl.constexpr,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    PACK: tl.constexpr,
    BLOCK_M: tl.constexpr,
    QUERY_LEN: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    WINDOW: tl.constexpr,
    SPLITS: tl.constexpr,
    BLOCK_N: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
@triton.jit
def _store_gated(out: Any, attention0: Any, attention1: Any, sigmoid: Any, live: Any) -> None: ...
@triton.jit
def _swa_decode_combine(
    Partial: Any,
    Lse: Any,
    Gate: Any,
    Output: Any,
    OUT_ROW: tl.constexpr,
    OUT_HEAD: tl.constexpr,
    GATE_ROW: tl.constexpr,
    GATE_HEAD: tl.constexpr,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    SPLITS: tl.constexpr,
    BLOCK_S: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
def swa_decode_plan(
    tokens: int,
    kv_heads: int,
    group: int,
    query_len: int,
    num_sms: int,
    window: int,
) -> tuple[int, int]: ...
def swa_decode_splits(programs: int, num_sms: int, window: int) -> int: ...
def swa_decode_gated(
    query: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    gate: torch.Tensor,
    output: torch.Tensor,
    *,
    scale: float,
    window: int,
    query_len: int,
    splits: int,
    pack: int = 1,
) -> None: ...
