# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.models.deepseek_v41.nvidia.ops.engram_peer import EngramPeerExchange
_any_value: Any
import mmap
from collections.abc import Callable
from typing import BinaryIO
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.config import VllmConfig
from vllm.distributed.parallel_state import GroupCoordinator
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.triton_utils import tl, triton
logger: _VllmLogger
ENGRAM_A2A_MIN_SLOT: int
DEAD_ID: int
def _engram_lookup_thresholds(device: torch.device) -> tuple[int | None, int | None]: ...
def _is_prime(n: int) -> bool: ...
def find_next_prime(start: int, seen_primes: set[int]) -> int: ...
def build_compressed_token_map(tokenizer: Any) -> tuple[list[int], int]: ...
def compute_hash_multipliers(
    layer_ids: tuple[int, ...],
    max_ngram_size: int,
    compressed_vocab_size: int,
) -> torch.Tensor: ...
class EngramLayout:
    def __init__(self, config: Any) -> None: ...
    @classmethod
    def from_config(cls, config: Any) -> EngramLayout | None: ...
    layer_ids: tuple[int, ...]
    num_embeddings: tuple[int, ...]
    max_ngram_size: int
    n_heads: int
    head_dim: int
    compressed_vocab_size: int
    pad_token_id: int
    packed_fp4: Any
    row_bytes: Any
    primes: tuple[tuple[tuple[int, ...], ...], ...]
    n_hash_cols: Any
    offsets: Tensor
@triton.jit(do_not_specialize=['num_tokens', 'num_query_rows'])
def _hash_ids_kernel(
    input_ids: Any,
    token_map: Any,
    dead_mask: Any,
    positions: Any,
    query_start_loc: Any,
    multipliers: Any,
    primes: Any,
    offsets: Any,
    lookback_token_ids: Any,
    lookback_dead_mask: Any,
    output: Any,
    num_tokens: Any,
    pad_id: Any,
    input_stride: Any,
    mask_stride: Any,
    position_stride: Any,
    query_stride: Any,
    num_query_rows: Any,
    MAX_NGRAM: tl.constexpr,
    num_heads: Any,
    BLOCK_T: tl.constexpr,
    BLOCK_H: tl.constexpr,
    dead_id: Any,
    lookback_depth: Any,
    lookback_row_stride: Any,
    lookback_col_stride: Any,
    lookback_mask_row_stride: Any,
    lookback_mask_col_stride: Any,
) -> None: ...
class NgramHashState(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        layout: EngramLayout,
        swa_cache_module: nn.Module,
    ) -> None: ...
    def ensure_cache(self) -> bool: ...
    def dummy_hashes(self, input_ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        query_start_loc: torch.Tensor,
        dead_mask: torch.Tensor,
        lookback_token_ids: torch.Tensor,
        lookback_dead_mask: torch.Tensor,
    ) -> torch.Tensor: ...
    layout: EngramLayout
    swa_cache_module: Module
    lookback_depth: int
    pad_id: int
def _engram_head_shard_weight_loader(
    param: torch.nn.Parameter,
    loaded_weight: torch.Tensor,
    *,
    max_copy_bytes: int | None = None,
) -> None: ...
_SORTED_IS_CONSTEXPR: constexpr
@triton.jit(do_not_specialize=['vocab_start', 'vocab_end', 'num_rows', 'ids_stride_t', 'ids_stride_h', 'GRID', *_any_value])
def _engram_lookup_kernel(
    weight: Any,
    scales: Any,
    ids: Any,
    sorted_dst: Any,
    out: Any,
    vocab_start: Any,
    vocab_end: Any,
    num_rows: Any,
    ids_stride_t: Any,
    ids_stride_h: Any,
    HEAD_START: tl.constexpr,
    LOCAL_HEADS: tl.constexpr,
    TOTAL_HEADS: tl.constexpr,
    DIM: tl.constexpr,
    QUANT_BLOCK: tl.constexpr,
    BLOCK_R: tl.constexpr,
    GRID: Any,
    SORTED: tl.constexpr if _SORTED_IS_CONSTEXPR else None,  # type: ignore[valid-type]
    PACKED: tl.constexpr,
    OUT_STRIDE: tl.constexpr,
    PEER_ROWS: tl.constexpr = 0,
    WORD: tl.constexpr = ...,
    PACKED_FP4: tl.constexpr = False,
    SOFTWARE_FP8: tl.constexpr = False,
) -> None: ...
def engram_head_shard_rank() -> int: ...
def engram_gathered_num_tokens() -> int: ...
def gather_engram_hashes(
    hash_ids: torch.Tensor,
    *,
    dp_shared_memory: bool = False,
) -> torch.Tensor: ...
def describe_error(exc: Exception) -> str: ...
def gather_errors(group: GroupCoordinator, error: str | None) -> str: ...
def _shm_shortfall(num_bytes: int) -> str | None: ...
def _allow_any_numa_node(address: int, num_bytes: int) -> None: ...
class DPSharedEngramStorage:
    def __init__(
        self,
        num_rows: int,
        dim: int,
        block_size: int,
        group: GroupCoordinator,
        packed_fp4: bool = False,
    ) -> None: ...
    @staticmethod
    def share_shm_file(
        num_bytes: int,
        group: GroupCoordinator,
    ) -> tuple[torch.Tensor, torch.Tensor, BinaryIO]: ...
    @staticmethod
    def share_shm_table(
        num_bytes: int,
        group: GroupCoordinator,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @staticmethod
    def _unregister(mapping: mmap.mmap, pointer: int) -> None: ...
    def load_weight(self, param: torch.nn.Parameter, loaded_weight: torch.Tensor) -> None: ...
    def get_views(
        self,
        weight: torch.Tensor,
        scales: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    group: GroupCoordinator
    huge_pages: bool
    weight: Tensor
    weight_scale_inv: Tensor
    _views: tuple[Tensor, Tensor]
def can_share_engram_tables(layout: EngramLayout, block_size: int = 32) -> bool: ...
def _allocate_huge_page_storage(num_bytes: int) -> torch.Tensor | None: ...
class ParallelEngramEmbedding(nn.Module):
    _weight_loader: Callable[[nn.Parameter, torch.Tensor], None] = ...
    _shared_memory: DPSharedEngramStorage | None = None
    _packed: torch.Tensor | None = None
    packed_fp4: bool = False
    def __init__(
        self,
        num_embeddings: int,
        dim: int,
        head_sizes: tuple[int, ...],
        block_size: int = 32,
        cpu_offload: bool = False,
        dp_shared_memory: bool = False,
        use_thp: bool = False,
        packed_fp4: bool = False,
    ) -> None: ...
    def _get_shard_info(self) -> tuple[int, int]: ...
    def _allocate_weights(self) -> tuple[torch.Tensor, torch.Tensor]: ...
    def process_weights_after_loading(self) -> None: ...
    def collapse_huge_pages(self) -> None: ...
    @property
    def _uses_small_host_pages(self) -> bool: ...
    def _storage(self) -> tuple[torch.Tensor, torch.Tensor]: ...
    def lookup(
        self,
        indices: torch.Tensor,
        out: torch.Tensor,
        background: bool = False,
    ) -> None: ...
    def forward(self, indices: torch.Tensor) -> torch.Tensor: ...
    row_bytes: int
    cpu_offload: bool
    dp_shared_memory: bool
    use_thp: bool
    dp_size: int
    _peer_group: GroupCoordinator | None
    _views: tuple[Tensor, Tensor] | None
    _view_src: tuple[int, int] | None
    num_embeddings: int
    dim: int
    block_size: int
    n_hash_cols: int
    tp_size: int
    part_n_hash_cols: Any
    head_start: Any
    vocab_start_idx: int
    vocab_end_idx: int
    part_num_embeddings: int
    peer_rows: int
    _skip_layerwise_reload: bool
    _num_sms: int
    weight: Parameter
    weight_scale_inv: Parameter
    _symm_handle: _SymmetricMemory
@triton.jit(do_not_specialize=['num_kv_tokens'])
def _fused_engram_post_wkv_kernel(
    hidden_states: Any,
    kv: Any,
    q_weight: Any,
    k_weight: Any,
    token_mask: Any,
    output: Any,
    num_kv_tokens: Any,
    hidden_stride_t: Any,
    hidden_stride_h: Any,
    hidden_stride_d: Any,
    kv_stride_t: Any,
    kv_stride_d: Any,
    q_stride_h: Any,
    q_stride_d: Any,
    k_stride_h: Any,
    k_stride_d: Any,
    mask_stride: Any,
    output_stride_t: Any,
    output_stride_h: Any,
    output_stride_d: Any,
    eps: Any,
    clamp_value: Any,
    DIM: tl.constexpr,
    HC_MULT: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    HAS_MASK: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_tokens', 'token_start', 'num_elements'])
def _engram_select_rows_kernel(
    gathered: Any,
    output: Any,
    num_tokens: Any,
    token_start: Any,
    num_elements: Any,
    LOCAL_WIDTH: tl.constexpr,
    WIDTH: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _engram_select_rows(
    gathered: torch.Tensor,
    output: torch.Tensor,
    source_tokens: int,
    token_start: int,
    local_width: int,
) -> None: ...
def _gather_engram_rows(staged: torch.Tensor, num_tokens: int) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['num_tokens'])
def _engram_unpack_fp8_kernel(
    packed: Any,
    values: Any,
    scales: Any,
    num_tokens: Any,
    values_stride: Any,
    scales_stride: Any,
    HEADS: tl.constexpr,
    LOCAL_HEADS: tl.constexpr,
    LAYERS: tl.constexpr,
    RANK: tl.constexpr,
    DIM: tl.constexpr,
    BLOCK: tl.constexpr,
    PEER: tl.constexpr,
) -> None: ...
class EngramBatch:
    def __init__(self, layers: list[Engram], max_tokens: int) -> None: ...
    @classmethod
    def create(cls, layers: list[Engram], max_tokens: int) -> EngramBatch | None: ...
    def prepare_embeddings(self, hashes: torch.Tensor) -> None: ...
    @eager_break_during_capture
    def _stage(self, hashes: torch.Tensor, slot: int, peer: bool) -> None: ...
    def wkv_input(self, layer: Engram, num_tokens: int) -> QuantizedActivation: ...
    layers: list[Engram]
    packed_rows: Tensor
    exchanged_rows: Tensor
    fp8_values: Tensor
    fp8_scales: Tensor
    peer_exchange: EngramPeerExchange | None
class Engram(nn.Module):
    _prefetch_stream: torch.cuda.Stream | None = None
    _prefetch_done: torch.cuda.Event | None = None
    _batch: EngramBatch | None = None
    _gather_columns: Callable[[torch.Tensor], torch.Tensor] | None = None
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None,
        layout: EngramLayout,
        layer_hash_index: int,
        use_sequence_parallel: bool,
        prefix: str,
        prefetch_stream: torch.cuda.Stream | None = None,
    ) -> None: ...
    def _create_wkv(
        self,
        input_size: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> ColumnParallelLinear: ...
    def _create_embedding(
        self,
        layout: EngramLayout,
        layer_hash_index: int,
    ) -> ParallelEngramEmbedding: ...
    def _init_staging(self, max_tokens: int, head_dim: int) -> None: ...
    def prepare_embeddings(self, hash_ids: torch.Tensor) -> None: ...
    @eager_break_during_capture
    def _start_prefetch(self, hash_ids: torch.Tensor, rows: torch.Tensor) -> None: ...
    @eager_break_during_capture
    def _finish_prefetch(self, event: torch.cuda.Event) -> None: ...
    def _ready_rows(self, num_tokens: int) -> torch.Tensor: ...
    def set_column_gather(self, gather: Callable[[torch.Tensor], torch.Tensor]) -> None: ...
    def embed(self, hash_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        hash_ids: torch.Tensor,
        token_mask: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _post_wkv(
        self,
        hidden_states: torch.Tensor,
        kv: torch.Tensor,
        token_mask: torch.Tensor | None,
        num_kv_tokens: int,
    ) -> torch.Tensor: ...
    layer_hash_index: int
    dim: Any
    hc_mult: Any
    eps: Any
    clamp_value: float
    use_sequence_parallel: bool
    embed_tokens: ParallelEngramEmbedding
    wkv: ColumnParallelLinear
    q_weight: Parameter
    k_weight: Parameter
    staged_rows: Tensor
