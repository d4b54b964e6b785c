# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v41.sparse_mla import DeepseekV4FlashMLAMetadata
from vllm.models.deepseek_v41.nvidia.flashinfer_sparse import DeepseekV4FlashInferMLAAttention
logger: _VllmLogger
from vllm.v1.attention.backends.mla.sparse_swa import DeepseekSparseSWAMetadata
SparseIndexTable = tuple[torch.Tensor, torch.Tensor]
_kv_counters_by_device: dict[torch.device, torch.Tensor]
@cache
def _takes_kv_counters() -> bool: ...
def kv_counter_buffer(max_rows: int) -> torch.Tensor | None: ...
def trtllm_decode_sparse_mla_dsv4(
    *,
    query: torch.Tensor,
    swa_kv_cache: torch.Tensor,
    compressed_kv_cache: torch.Tensor,
    workspace_buffer: torch.Tensor,
    sparse_indices: torch.Tensor,
    sparse_topk_lens: torch.Tensor,
    seq_lens: torch.Tensor,
    out: torch.Tensor,
    bmm1_scale: float | torch.Tensor,
    bmm2_scale: float | torch.Tensor,
    sinks: torch.Tensor | None,
    cum_seq_lens_q: torch.Tensor | None,
    max_q_len: int,
    kv_counters: torch.Tensor | None,
) -> None: ...
def sparse_index_key(attn: DeepseekV4FlashInferMLAAttention) -> str: ...
class SparseIndexTables:
    def __init__(self, attns: list[DeepseekV4FlashInferMLAAttention]) -> None: ...
    def reset(self) -> None: ...
    def lookup(
        self,
        attn: DeepseekV4FlashInferMLAAttention,
        kv_cache: torch.Tensor | None,
        swa_k_cache: torch.Tensor,
        swa_metadata: DeepseekSparseSWAMetadata,
        attn_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_only: bool,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def join(self) -> None: ...
    def _store(
        self,
        swa_metadata: DeepseekSparseSWAMetadata,
        key: str,
        table: SparseIndexTable,
    ) -> None: ...
    def _fork(
        self,
        attn: DeepseekV4FlashInferMLAAttention,
        key: str,
        kv_cache: torch.Tensor | None,
        swa_metadata: DeepseekSparseSWAMetadata,
        attn_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_only: bool,
    ) -> None: ...
    keys: dict[DeepseekV4FlashInferMLAAttention, str]
    followers: dict[DeepseekV4FlashInferMLAAttention, tuple[DeepseekV4FlashInferMLAAttention, ...]]
    stream: Stream
    _events: list[Event]
    _tables: dict[tuple[int, str], SparseIndexTable]
    _pending: dict[tuple[int, str], Event]
    _forked: bool
class SparseMlaDecode:
    def __init__(self, tables: SparseIndexTables, max_rows: int) -> None: ...
    def run(
        self,
        attn: DeepseekV4FlashInferMLAAttention,
        q: torch.Tensor,
        out: torch.Tensor,
    ) -> None: ...
    tables: SparseIndexTables
    kv_counters: Tensor | None
