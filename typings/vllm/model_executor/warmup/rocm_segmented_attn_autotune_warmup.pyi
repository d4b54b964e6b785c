# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any
from typing_extensions import NotRequired
from typing import TypedDict
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.ops.segmented_attention_config import (
    SegmentedAttentionConfig,
    SegmentedLaunchConfig,
)
ConfigKey = tuple[tuple[str, object], ...]
class _ConfigRecord(TypedDict):
    workload: Sequence[int]
    best: SegmentedAttentionConfig
class _ConfigTable(TypedDict):
    identity: dict[str, Any]
    records: list[_ConfigRecord]
class _ConfigComparison(TypedDict):
    config: SegmentedAttentionConfig
    us: float
    paired_speedup_vs_default: float
    paired_warm_speedup_vs_default: NotRequired[float]
    paired_balanced_speedup_vs_default: NotRequired[float]
    rejected_warm_regression: NotRequired[bool]
    rejected_cold_regression: NotRequired[bool]
from vllm.v1.worker.gpu_worker import Worker
logger: _VllmLogger
_TABLES: dict[tuple[Any, ...], _ConfigTable]
_QUERY_BUCKETS: tuple[int, int, int, int, int, int, int, int, int, int, int, int, int, int]
_BATCH_BUCKETS: tuple[int, int, int, int, int, int]
_SEQUENCE_BUCKETS: tuple[int, int, int, int, int, int, int]
_COMPILE_WORKERS: int
_CONDITION_ROUNDS: int
_SCREEN_ROUNDS: int
_UPCAST_GEOMETRY_SHORTLIST: int
_FINALIST_COUNT: int
_FINAL_ROUNDS: int
_MIN_PROMOTION_SPEEDUP: float
_MAX_WARM_SLOWDOWN: float
_WARM_GRAPH_CALLS: int
_MAX_WARM_GRAPH_CALLS: int
_WARM_TARGET_US: int
def _key(
    device: Any,
    dtype: Any,
    kv_dtype: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    page: Any,
    scale: Any,
    sliding_window: Any = -1,
    causal: Any = True,
    has_sinks: Any = False,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
def _normalized_config(
    config: SegmentedLaunchConfig,
    batch: int,
    query_len: int,
    heads: int,
    dim: int,
) -> SegmentedAttentionConfig: ...
def _candidate_configs(
    default: SegmentedLaunchConfig,
    batch: int,
    query_len: int,
    heads: int,
    dim: int,
    seq_len: int | None = None,
    *,
    native_fp8: bool = False,
    legacy_default: SegmentedLaunchConfig | None = None,
) -> list[SegmentedAttentionConfig]: ...
def _geometry_key(config: Mapping[str, object]) -> ConfigKey: ...
def _initial_search_configs(
    configs: list[SegmentedAttentionConfig],
) -> list[SegmentedAttentionConfig]: ...
def _upcast_expansion_configs(
    configs: list[SegmentedAttentionConfig],
    comparisons: list[_ConfigComparison],
) -> list[SegmentedAttentionConfig]: ...
def _launch_candidate_configs(
    default: SegmentedLaunchConfig,
    batch: int,
    query_len: int,
    heads: int,
    dim: int,
    seq_len: int | None = None,
) -> list[SegmentedAttentionConfig]: ...
def _identity(
    device: Any,
    dtype: Any,
    kv_dtype: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    page: Any,
    scale: Any,
    max_tokens: Any,
    max_len: Any,
    max_seqs: Any,
    sliding_window: Any,
    causal: Any,
    max_query_len: Any,
    has_sinks: Any = False,
    physical_max_len: Any = None,
) -> dict[Any, Any]: ...
def _memory_budget(device: Any) -> Any: ...
def _query_lengths(batch: Any, query_len: Any, max_tokens: Any) -> Any: ...
def _scratch_bytes(
    dtype: Any,
    kv_dtype: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    page: Any,
    max_tokens: Any,
    workload: Any,
    physical_max_len: Any = None,
) -> Any: ...
def _workloads(
    max_tokens: Any,
    max_len: Any,
    max_seqs: Any,
    *,
    memory_budget_bytes: Any = None,
    dtype: Any = ...,
    kv_dtype: Any = ...,
    heads: Any = 8,
    kv_heads: Any = 1,
    dim: Any = 128,
    page: Any = 16,
    cache_layouts: Any = (),
    cache_budget_bytes: Any = None,
    max_query_len: Any = ...,
    physical_max_len: Any = None,
) -> Any: ...
def _make_inputs(
    device: Any,
    dtype: Any,
    kv_dtype: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    page: Any,
    max_tokens: Any,
    workload: Any,
    physical_seq_len: Any = None,
) -> tuple[Any, Any, Any, Any, Any, Any, Tensor, Any, Any]: ...
def _config_key(config: Mapping[str, object]) -> ConfigKey: ...
def _rotated(configs: Any, offset: Any) -> Any: ...
def _measure_configs(
    configs: list[SegmentedAttentionConfig],
    run: Callable[[SegmentedAttentionConfig], object],
    device: torch.device | str,
    eviction: torch.Tensor,
    rounds: int,
    graph_calls: int = 0,
) -> dict[ConfigKey, list[float]]: ...
def _condition_configs(
    configs: list[SegmentedAttentionConfig],
    run: Callable[[SegmentedAttentionConfig], object],
    device: torch.device | str,
) -> None: ...
def _select_tuned_winner(
    default: SegmentedAttentionConfig,
    finalists: list[SegmentedAttentionConfig],
    samples: dict[ConfigKey, list[float]],
    min_promotion_speedup: float = ...,
    *,
    warm_samples: dict[ConfigKey, list[float]] | None = None,
) -> tuple[_ConfigComparison, list[_ConfigComparison]]: ...
def _precompile_configs(
    configs: Any,
    q: Any,
    output: Any,
    kc: Any,
    vc: Any,
    table: Any,
    starts: Any,
    lengths: Any,
    query_len: Any,
    kv_scale: Any,
    scale: Any,
    workspace: Any,
    sliding_window: Any,
    causal: Any,
    sinks: Any = None,
) -> None: ...
def _tune_workload(
    device: torch.device | str,
    dtype: torch.dtype,
    kv_dtype: torch.dtype,
    heads: int,
    kv_heads: int,
    dim: int,
    page: int,
    scale: float,
    max_tokens: int,
    workload: tuple[int, int, int],
    *,
    sliding_window: int = -1,
    causal: bool = True,
    has_sinks: bool = False,
    physical_seq_len: int | None = None,
) -> dict[str, Any]: ...
def _save(path: Any, data: Any) -> None: ...
def _load_records(
    path: Any,
    identity: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    fp8: Any,
) -> tuple[dict[Any, Any], list[Any]]: ...
def _tp_context() -> Any: ...
def _gather_tp(group: Any, value: Any) -> Any: ...
def _workload_weight(
    workload: Any,
    max_tokens: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    fp8: Any,
) -> Any: ...
def _shard_workloads(
    workloads: Any,
    world_size: Any,
    max_tokens: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    fp8: Any,
) -> list[Any]: ...
def _valid_record(
    record: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    fp8: Any,
    *,
    native_fp8: Any = False,
    sliding_window: Any = -1,
) -> bool: ...
@contextmanager
def _temporary_tuning_kernels(device: Any) -> Any: ...
@torch.inference_mode()
def warmup_segmented_attention(
    device: Any,
    dtype: Any,
    heads: Any,
    kv_heads: Any,
    dim: Any,
    page: Any,
    scale: Any,
    max_tokens: Any,
    max_len: Any,
    max_seqs: Any,
    *,
    memory_budget_bytes: Any = None,
    cache_layouts: Any = (),
    cache_budget_bytes: Any = None,
    kv_dtype: Any = ...,
    sliding_window: Any = -1,
    causal: Any = True,
    max_query_len: Any = ...,
    has_sinks: Any = False,
    physical_max_len: Any = None,
) -> None: ...
def _runtime_config(
    record: _ConfigRecord,
    batch: int,
    query_len: int,
    seq_len: int,
    heads: int,
    kv_heads: int,
    dim: int,
    fp8: bool,
    *,
    sliding_window: int = -1,
) -> SegmentedAttentionConfig: ...
def get_segmented_config(
    device: torch.device | str,
    dtype: torch.dtype,
    kv_dtype: torch.dtype,
    heads: int,
    kv_heads: int,
    dim: int,
    page: int,
    scale: float,
    batch: int,
    query_len: int,
    seq_len: int,
    sliding_window: int = -1,
    causal: bool = True,
    has_sinks: bool = False,
) -> SegmentedAttentionConfig | None: ...
def _warmup_segmented_attention(layer: Any, device: Any, **limits: Any) -> None: ...
def rocm_segmented_attn_autotune_warmup(worker: Worker) -> None: ...
