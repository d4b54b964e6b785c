# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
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
_TOPK: Any
_RANKED: Any
_PAGE: Any
_SLOTS: Any
_WORDS: Any
@triton.jit
def _peer_ptr(ptrs, rank, dtype: tl.constexpr): ...
@triton.jit
def _compact_block_table_kernel(bt_ptr, seq_lens_ptr, cbt_ptr, cseq_ptr, seq_out_ptr, P, W, stride_bt, stride_cbt, CP: tl.constexpr, RANK: tl.constexpr, BLOCK: tl.constexpr): ...
@triton.jit
def _has_ff_byte(v): ...
@triton.jit
def _q_exchange_kernel(q_ptr, tile_ptrs, H: tl.constexpr, CP: tl.constexpr, RANK: tl.constexpr, HEAD: tl.constexpr, QLEN: tl.constexpr): ...
@triton.jit
def _page_keys(row_ptr, j, n, CP: tl.constexpr, RANK: tl.constexpr): ...
@triton.jit
def _local_topk_push_kernel(score_ptr, seq_lens_ptr, recv_ptrs, rows_max, stride_sb, stride_sr, H: tl.constexpr, CP: tl.constexpr, RANK: tl.constexpr, QLEN: tl.constexpr, WIDTH: tl.constexpr, CHUNK: tl.constexpr, NUM_GROUPS: tl.constexpr, GROUP: tl.constexpr): ...
@triton.jit
def _merge_kernel(seq_lens_ptr, recv_ptrs, tile_ptrs, out_ptr, rows_max, out_stride, H: tl.constexpr, CP: tl.constexpr, RANK: tl.constexpr, QLEN: tl.constexpr): ...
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
    def forward(self, layer: Nvfp4DecodeCPLayer, plan: Nvfp4DecodeCPPlan, index_q: torch.Tensor, k_cache: torch.Tensor, out: torch.Tensor, query_len: int) -> None: ...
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
def get_nvfp4_indexer_decode_cp(*, num_index_heads: int, max_decode_query_len: int) -> Nvfp4IndexerDecodeCP | None: ...
