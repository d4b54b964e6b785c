# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.v1.attention.ops.rocm_octave_rdna4.hip import HipOctave
_DEFAULT_MAX_STREAMED_SPLITS: int
def _workspace_bytes(buffers: Any) -> Any: ...
def _streamed_aux_buffers(
    tokens: Any,
    heads: Any,
    kv: Any,
    dim: Any,
    requests: Any,
) -> tuple[tuple[tuple[Any,], Any], tuple[tuple[Any, Any], Any], tuple[tuple[Any, Any], Any]]: ...
def _expanded_buffers(
    tokens: Any,
    heads: Any,
    kv: Any,
    dim: Any,
    requests: Any,
    capacity: Any,
) -> tuple[tuple[tuple[Any, Any, Any, Any], Any], tuple[tuple[Any, Any, Any, Any], Any], tuple[tuple[Any, Any, Any], Any], tuple[tuple[Any, Any, int], Any], tuple[tuple[Any,], Any]]: ...
def startup_scratch_bytes(
    *,
    tokens: int,
    heads: int,
    kv: int,
    dim: int,
    requests: int,
    capacity: int,
) -> int: ...
class TunedHipOctave(HipOctave):
    def __init__(self, head_dim: int, rope_dim: int, arch: str) -> None: ...
    def _use_geometry(self, query: Any, cache: Any, table: Any, prefill: Any) -> Any: ...
    def suggest_splits(
        self,
        query: Any,
        cache: Any,
        block_table: Any,
        cache_dtype: Any,
        *,
        prefill: Any = False,
        context_capacity: Any = None,
        budget: Any = ...,
    ) -> Any: ...
    def streamed_workspace(
        self,
        query: Any,
        cache: Any,
        requests: Any,
        capacity: Any,
        budget: Any,
    ) -> Any: ...
    def prefill_workspace(
        self,
        query: Any,
        cache: Any,
        table: Any,
        context_capacity: Any,
        scale: Any,
        budget: Any,
        uniform_prefix: Any = None,
    ) -> Any: ...
    def prefill_streamed(
        self,
        query: Any,
        key: Any,
        value: Any,
        cache: Any,
        table: Any,
        starts: Any,
        lengths: Any,
        signs: Any,
        cache_dtype: Any,
        *,
        buffers: Any,
        out: Any,
        scale: Any,
    ) -> Any: ...
    def prefill_expanded(
        self,
        query: Any,
        key: Any,
        value: Any,
        cache: Any,
        table: Any,
        starts: Any,
        lengths: Any,
        signs: Any,
        cache_dtype: Any,
        *,
        key_tmp: Any,
        value_tmp: Any,
        query_tmp: Any,
        repair: Any = None,
        correction: Any = None,
        out: Any,
        scale: Any,
    ) -> Any: ...
