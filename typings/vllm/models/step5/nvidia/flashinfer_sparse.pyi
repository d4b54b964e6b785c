# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.models.step5.common.ops.prefill_indexer_metadata import PrefillIndexerMetadata
from vllm.models.step5.common.ops.sparse_indexer import DecodeIndexerMetadata
from collections.abc import Callable
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.step5.nvidia.ops.sparse_prefill import PrefillChunk
from vllm.models.step5.nvidia.ops.sparse_prefill_pages import CompactPagedPrefill
def _direct_sparse_decode(query: Any, kv_cache: Any, out: Any) -> bool: ...
class Step5FlashInferSparse:
    def __init__(self, device: torch.device) -> None: ...
    def prepare_prefill_attention(
        self,
        query_shape: Any,
        dtype: Any,
        device: Any,
        block_size: Any,
        positions: Any,
        region_count: Any,
        scale: Any,
        *,
        contiguous_query: Any = True,
        request_offsets: Any = None,
        num_kv_groups: Any = 1,
    ) -> CompactPagedPrefill | None: ...
    def select_and_run_decode_attention(
        self,
        query: Any,
        kv_cache: Any,
        scores: Any,
        current: Any,
        topk: Any,
        block_table: Any,
        positions: Any,
        active: Any,
        out: Any,
        scale: Any,
        *,
        seq_lens: Any = None,
        topk_lengths: Any = None,
        clear_inactive: Any = True,
        k_scale: Any = None,
        v_scale: Any = None,
        query_len: Any = 1,
        gate: Any = None,
    ) -> None: ...
    def prefill_metadata(
        self,
        owners: Any,
        positions: Any,
        regions: Any,
        topk: Any,
        *,
        paged_prefill: Any = None,
        out: Any = None,
        history_only: Any = False,
    ) -> list[PrefillIndexerMetadata]: ...
    def warmup_prefill_scoring(
        self,
        max_regions: Any,
        topk: Any,
        paired_heads: Any,
        device: Any,
    ) -> None: ...
    def prefill_pair_inputs(self, indexer: Any) -> list[Any]: ...
    def pack_summaries(
        self,
        mean: Any,
        block_table: Any,
        regions: Any,
    ) -> tuple[_torch_Tensor, int]: ...
    def pack_decode_summaries(
        self,
        mean: Any,
        block_table: Any,
        regions: Any,
        slots: Any,
        seq_lens: Any,
    ) -> tuple[_torch_Tensor, DecodeIndexerMetadata]: ...
    def decode_logits(
        self,
        query: Any,
        weights: Any,
        mean: Any,
        table: Any,
        regions: Any,
        slots: Any,
        seq_lens: Any,
        row_groups: Any = 1,
        query_len: Any = 1,
    ) -> Any: ...
    def select_regions(
        self,
        scores: Any,
        current: Any,
        topk: Any,
        *,
        topk_lengths: Any = None,
        paged_prefill: Any = None,
        sort: Any = True,
        out: Any = None,
        history_only: Any = False,
    ) -> _torch_Tensor: ...
    def logits(
        self,
        query: Any,
        weights: Any,
        packed: Any,
        pages: Any,
        requests: Any,
        lengths: Any,
        regions: Any,
        *,
        block_table: Any = None,
        schedule_meta: Any = None,
        pairs: Any = None,
        paired_heads: Any = 0,
    ) -> Any: ...
    def run_attention(
        self,
        query: Any,
        kv_cache: Any,
        regions: Any,
        block_table: Any,
        requests: Any,
        positions: Any,
        out: Any,
        scale: Any,
        *,
        prefill_chunks: list[PrefillChunk],
        k_scale: Any = None,
        v_scale: Any = None,
    ) -> None: ...
    _topk_backend: Literal['auto'] | Literal['deep_select'] | Literal['cooperative'] | Literal['persistent'] | Literal['per_row'] | Literal['flashinfer'] | Literal['flashinfer_gvr2'] | Literal['torch'] | Literal['aiter']
    _logits: Callable[..., Tensor]
    _num_sms: int
    _workspace: Tensor
    _attention: Any
    _prefill_plan_event: Event
    _paged_prefill_plans: list[CompactPagedPrefill | None]
    _paged_prefill_index: int
