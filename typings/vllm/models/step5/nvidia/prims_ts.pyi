# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.step5.nvidia.flashinfer_sparse import Step5FlashInferSparse
MIN_DECODE_BATCH_SIZE: int
_SPARSE_BLOCK_SIZE: int
_MIN_SWA_DECODE_QUERY_LEN: int
def uses_prims_ts_attention(metadata, num_speculative_tokens, kv_cache_dtype): ...
def get_kv_cache_and_scales(query, cache, layer): ...
def _require_qkv(query, cache): ...
def _sparse_wrapper(query, cache, table, offsets, group, topk, model_len, split_kv): ...
class Step5PrimsTSDecode:
    def __init__(self, query, cache, table, *, topk, query_len, model_len, num_sms): ...
    def run(self, query, cache, table, seq_lens, active, out, scale, gate, v_scale=1.0): ...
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
    def __init__(self, shape, dtype, device, positions, region_count, scale, request_offsets, groups, model_len, num_sms, *, max_topk=None): ...
    def page_metadata(self, table, owners, page_stride=1, start=0, end=None): ...
    def fixup_positions(self, positions): ...
    def bind(self, query, cache, table, output, *, owners, positions, qk_scale=1.0, v_scale=1.0): ...
    def selection_output(self, start, end): ...
    def finish(self, query, cache, out): ...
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
    def __init__(self, model_len, window, num_speculative_tokens=0): ...
    def run(self, query, cache, metadata, output, gate, scale, v_scale=1.0): ...
    model_len: Any
    window: Any
    max_decode_query_len: int | Any
    plans: dict[Any, Any]
class Step5PrimsTSSparse(Step5FlashInferSparse):
    native_decode_attention = Step5FlashInferSparse.select_and_run_decode_attention
    def __init__(self, device, max_model_len, topk): ...
    def prepare_prefill_attention(self, query_shape, dtype, device, block_size, positions, region_count, scale, *, contiguous_query=True, request_offsets=None, num_kv_groups=1): ...
    def select_and_run_decode_attention(self, query, kv_cache, scores, current, topk, block_table, positions, active, out, scale, *, seq_lens=None, topk_lengths=None, clear_inactive=True, k_scale=None, v_scale=None, query_len=1, gate=None): ...
    max_model_len: Any
    topk: Any
    _decode_plans: dict[Any, Any]
