# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Mapping
from typing import Literal, ParamSpec, TypedDict, TypeGuard, TypeVar
KVUpcastMode = Literal['normal', 'native1', 'native4']
KV_UPCAST_MODES: tuple[KVUpcastMode, ...]
MAX_QUERY_LEN: int
MAX_SPLITS: int
MAX_LONG_EXTEND_WORKSPACE_BYTES: int
_P = ParamSpec('_P')
_R = TypeVar('_R')
def _cache_config_selector(func: Callable[_P, _R]) -> Callable[_P, _R]: ...
class SegmentedLaunchOptions(TypedDict, total=False):
    waves_per_eu: int
    reduce_d: int
    reduce_warps: int
    pv_split: bool
    prefix_fast: bool
    qk_pipeline: int | None
    qk_unroll: int | None
    native_fp8_upcast: bool
    native_fp8_pack: Literal[1, 4]
class SegmentedLaunchConfig(SegmentedLaunchOptions):
    bm: int
    bn: int
    bk: int
    splits: int
    warps: int
    stages: int
class SegmentedAttentionConfig(SegmentedLaunchConfig):
    kv_upcast: KVUpcastMode
class SegmentedConfigOverrides(SegmentedLaunchOptions, total=False):
    bm: int
    bn: int
    bk: int
    splits: int
    warps: int
    stages: int
    kv_upcast: KVUpcastMode
def is_segmented_kv_upcast_mode(value: object) -> TypeGuard[KVUpcastMode]: ...
def segmented_query_capacity(max_query_len: int) -> int: ...
def _query_capacity_buckets() -> tuple[int, ...]: ...
def _long_extend_splits(
    base_splits: int,
    batch: int,
    query_len: int,
    seq_len: int,
    hq: int,
    hk: int,
    dim: int,
    bm: int,
    *,
    fp8: bool = False,
) -> int: ...
def segmented_kv_upcast_mode(config: Mapping[str, object]) -> KVUpcastMode: ...
@_cache_config_selector
def select_segmented_config(
    batch: int,
    max_query_len: int,
    max_seq_len: int,
    hq: int,
    hk: int,
    dim: int,
    fp8: bool,
    *,
    sliding_window: int = -1,
    native_fp8: bool = True,
) -> SegmentedAttentionConfig: ...
def _refine_segmented_launch_config(
    cfg: SegmentedLaunchConfig,
    batch: int,
    query_len: int,
    span: int,
    hq: int,
    hk: int,
    dim: int,
    fp8: bool,
    native_fp8: bool,
    sliding_window: int,
) -> None: ...
def _select_segmented_kv_upcast(
    cfg: SegmentedLaunchConfig,
    batch: int,
    query_len: int,
    span: int,
    hq: int,
    hk: int,
    dim: int,
    sliding_window: int,
) -> KVUpcastMode: ...
def _select_segmented_launch_config(
    batch: int,
    max_query_len: int,
    max_seq_len: int,
    hq: int,
    hk: int,
    dim: int,
    fp8: bool,
) -> SegmentedLaunchConfig: ...
