# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
PAGE_SIZE: int
HEAD_DIM: int
TOPK_BLOCKS: int
DECODE_QUERY_LEN: int
MAX_PAGES: int
NUM_INDEX_HEADS: int
SUPPORTED_TP_SIZES: tuple[int]
TOPK_CHUNK: int
MAX_TOPK_GROUPS: int
_TOPK: constexpr
_RANKED: constexpr
_PAGE: constexpr
_SLOTS: constexpr
_WORDS: constexpr
@triton.jit
def _peer_ptr(ptrs: Any, rank: Any, dtype: tl.constexpr) -> Any: ...
@triton.jit
def _compact_block_table_kernel(
    bt_ptr: Any,
    seq_lens_ptr: Any,
    cbt_ptr: Any,
    cseq_ptr: Any,
    seq_out_ptr: Any,
    P: Any,
    W: Any,
    stride_bt: Any,
    stride_cbt: Any,
    CP: tl.constexpr,
    RANK: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _has_ff_byte(v: Any) -> Any: ...
@triton.jit
def _q_exchange_kernel(
    q_ptr: Any,
    tile_ptrs: Any,
    H: tl.constexpr,
    CP: tl.constexpr,
    RANK: tl.constexpr,
    HEAD: tl.constexpr,
    QLEN: tl.constexpr,
) -> None: ...
@triton.jit
def _page_keys(row_ptr: Any, j: Any, n: Any, CP: tl.constexpr, RANK: tl.constexpr) -> Any: ...
@triton.jit
def _local_topk_push_kernel(
    score_ptr: Any,
    seq_lens_ptr: Any,
    recv_ptrs: Any,
    rows_max: Any,
    stride_sb: Any,
    stride_sr: Any,
    H: tl.constexpr,
    CP: tl.constexpr,
    RANK: tl.constexpr,
    QLEN: tl.constexpr,
    WIDTH: tl.constexpr,
    CHUNK: tl.constexpr,
    NUM_GROUPS: tl.constexpr,
    GROUP: tl.constexpr,
) -> None: ...
@triton.jit
def _merge_kernel(
    seq_lens_ptr: Any,
    recv_ptrs: Any,
    tile_ptrs: Any,
    out_ptr: Any,
    rows_max: Any,
    out_stride: Any,
    H: tl.constexpr,
    CP: tl.constexpr,
    RANK: tl.constexpr,
    QLEN: tl.constexpr,
) -> None: ...
@dataclass(slots=True)
class Nvfp4DecodeCPPlan:
    wrapper: Any
    block_table: torch.Tensor
    score_seq_lens: torch.Tensor
    seq_lens: torch.Tensor
    num_reqs: int
@dataclass(slots=True)
class Nvfp4DecodeCPLayer:
    tile: torch.Tensor
    recv: torch.Tensor
    tile_ptrs: torch.Tensor
    recv_ptrs: torch.Tensor
class Nvfp4IndexerDecodeCP:
    def __init__(self, *, max_reqs: int, device: torch.device) -> None: ...
    def new_layer(self) -> Nvfp4DecodeCPLayer: ...
    def _set_width(self, max_pages: int) -> None: ...
    def plan(self, block_table: torch.Tensor, seq_lens: torch.Tensor) -> Nvfp4DecodeCPPlan: ...
    def forward(
        self,
        layer: Nvfp4DecodeCPLayer,
        plan: Nvfp4DecodeCPPlan,
        index_q: torch.Tensor,
        k_cache: torch.Tensor,
        out: torch.Tensor,
        query_len: int,
    ) -> None: ...
    _wrapper_cls: Any
    cp: int
    rank: int
    head: int
    width: int
    num_groups: int
    group: int
    max_reqs: int
    rows_max: int
    device: _torch__C_device
    _plans: dict[int, Nvfp4DecodeCPPlan]
    _tile_words: int
    _recv_words: int
_STATE: Nvfp4IndexerDecodeCP | None
_RESOLVED: bool
def get_nvfp4_indexer_decode_cp(
    *,
    num_index_heads: int,
    max_decode_query_len: int,
) -> Nvfp4IndexerDecodeCP | None: ...
