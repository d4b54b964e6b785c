# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
KV_TILE: int
ROWS: int
CAPACITY: int
REG_SPLIT: tuple[int, int, int]
P_SCALE: tuple[float, float]
TOKENSPEED_P_SCALE: tuple[float, float]
MAX_WAVES: int
MIN_SPLIT_TOKENS: int
OVERHEAD_TILES: int
def query_tiles(heads: int, q: int) -> int: ...
def max_planned_requests(
    heads: int,
    q: int,
    capacity: int = ...,
    partial_fp16: bool = True,
) -> int: ...
def workspace_bytes(
    heads: int,
    q: int,
    requests: int,
    capacity: int = ...,
    partial_fp16: bool = True,
) -> int: ...
def work_list_len(heads: int, q: int, requests: int, clusters: int) -> int: ...
def max_active_clusters(device: torch.device) -> int: ...
@triton.jit
def _plan_work_list_kernel(
    seq_lens_ptr: Any,
    counts_ptr: Any,
    work_ptr: Any,
    num_reqs: Any,
    q_tiles: Any,
    clusters: Any,
    max_waves: Any,
    capacity: Any,
    min_tiles: Any,
    overhead_tiles: Any,
    list_len: Any,
    KV_TILE: tl.constexpr,
    BLOCK_W: tl.constexpr,
    BLOCK_B: tl.constexpr,
    BLOCK_R: tl.constexpr,
    BLOCK_T: tl.constexpr,
    SEARCH_STEPS: tl.constexpr,
) -> None: ...
@cache
def _compile(
    heads: int,
    q: int,
    page_size: int,
    arch: tuple[int, int],
    clusters: int,
    causal: bool,
    lse: bool,
    cp: tuple[int, int, int],
    pdl: bool = False,
    capacity: int = ...,
    partial_fp16: bool = True,
    p_scale: tuple[float, float] = ...,
    reducer_d_tiles: int = 1,
) -> Any: ...
def supports(heads: int, q: int, device: torch.device) -> bool: ...
class KvBalancedMla:
    def __init__(
        self,
        heads: int,
        q: int,
        max_requests: int,
        causal: bool,
        device: torch.device,
        capacity: int = ...,
        min_split_tokens: int = ...,
        partial_fp16: bool = True,
        p_scale: tuple[float, float] = ...,
        reducer_d_tiles: int = 1,
    ) -> None: ...
    def plan(self, seq_lens: torch.Tensor, counts: torch.Tensor, work: torch.Tensor) -> None: ...
    def decode(
        self,
        query: torch.Tensor,
        cache: torch.Tensor,
        block_table: torch.Tensor,
        seq_lens: torch.Tensor,
        softmax_scale: float,
        output_scale: float,
        counts: torch.Tensor,
        work: torch.Tensor,
        workspace: torch.Tensor,
        lse: torch.Tensor | None = None,
        causal_lens: torch.Tensor | None = None,
        cp: tuple[int, int, int] = (1, 0, 1),
        out: torch.Tensor | None = None,
        pdl: bool = False,
    ) -> torch.Tensor: ...
    heads: int
    q: int
    causal: bool
    capacity: int
    min_split_tokens: int
    partial_fp16: bool
    p_scale: tuple[float, ...]
    reducer_d_tiles: int
    max_requests: int
    arch: tuple[int, int]
    q_tiles: int
    clusters: int
    list_len: int
    max_waves: int
    workspace_bytes: int
    block_b: Any
LATENT: int
ROPE: int
