# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.step5.nvidia.flashinfer_sparse import Step5FlashInferSparse
MIN_DECODE_BATCH_SIZE: int
_SPARSE_BLOCK_SIZE: int
_MIN_SWA_DECODE_QUERY_LEN: int
def uses_prims_ts_attention(
    metadata: Any,
    num_speculative_tokens: Any,
    kv_cache_dtype: Any,
) -> Any: ...
def get_kv_cache_and_scales(query: Any, cache: Any, layer: Any) -> Any: ...
def _require_qkv(query: Any, cache: Any) -> None: ...
def _sparse_wrapper(
    query: Any,
    cache: Any,
    table: Any,
    offsets: Any,
    group: Any,
    topk: Any,
    model_len: Any,
    split_kv: Any,
) -> Any: ...
class Step5PrimsTSDecode:
    def __init__(
        self,
        query: Any,
        cache: Any,
        table: Any,
        *,
        topk: Any,
        query_len: Any,
        model_len: Any,
        num_sms: Any,
    ) -> None: ...
    def run(
        self,
        query: Any,
        cache: Any,
        table: Any,
        seq_lens: Any,
        active: Any,
        out: Any,
        scale: Any,
        gate: Any,
        v_scale: Any = 1.0,
    ) -> None: ...
    head_dim: Any
    groups: Any
    tokens: Any
    heads: Any
    query_len: Any
    topk: Any
    group: Any
    shape: tuple[Any, Any, Any, Any, Any]
    ids: Tensor
    wrapper: Any
class Step5PrimsTSPrefill:
    def __init__(
        self,
        shape: Any,
        dtype: Any,
        device: Any,
        positions: Any,
        region_count: Any,
        scale: Any,
        request_offsets: Any,
        groups: Any,
        model_len: Any,
        num_sms: Any,
        *,
        max_topk: Any = None,
    ) -> None: ...
    def page_metadata(
        self,
        table: Any,
        owners: Any,
        page_stride: Any = 1,
        start: Any = 0,
        end: Any = None,
    ) -> Any: ...
    def fixup_positions(self, positions: Any) -> None: ...
    def bind(
        self,
        query: Any,
        cache: Any,
        table: Any,
        output: Any,
        *,
        owners: Any,
        positions: Any,
        qk_scale: Any = 1.0,
        v_scale: Any = 1.0,
    ) -> None: ...
    def selection_output(self, start: Any, end: Any) -> Any: ...
    def finish(self, query: Any, cache: Any, out: Any) -> None: ...
    head_dim: Any
    groups: Any
    tokens: Any
    topk: Any
    scale: Any
    model_len: Any
    group: Any
    offsets: Any
    ids: Tensor
    query_buffer: Any | None
    wrapper: Any | None
    positions: Any
    owners: Any
    qk_scale: Any
    v_scale: Any
    cache: Any
    table: Any
    output: Any
    current_group: int
class Step5PrimsTSSWA:
    def __init__(self, model_len: Any, window: Any, num_speculative_tokens: Any = 0) -> None: ...
    def run(
        self,
        query: Any,
        cache: Any,
        metadata: Any,
        output: Any,
        gate: Any,
        scale: Any,
        v_scale: Any = 1.0,
    ) -> Any: ...
    model_len: Any
    window: Any
    max_decode_query_len: int | Any
    plans: dict[Any, Any]
class Step5PrimsTSSparse(Step5FlashInferSparse):
    native_decode_attention = Step5FlashInferSparse.select_and_run_decode_attention
    def __init__(self, device: Any, max_model_len: Any, topk: Any) -> None: ...
    def prepare_prefill_attention(  # type: ignore[override]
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
    ) -> Step5PrimsTSPrefill: ...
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
    max_model_len: Any
    topk: Any
    _decode_plans: dict[Any, Any]
