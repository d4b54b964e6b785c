# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from dataclasses import dataclass
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
@dataclass(frozen=True, slots=True)
class KernelVariant:
    head_size: int
    num_q_heads: int
    num_kv_heads: int
    max_query_len: int
    page_size: int
    layout: int
    max_segments: int = 1
    row_groups: int = 1
    min_segment_blocks: int = 1
    waves: int = 8
    head_dim_split: int = 0
    prefetch: int = 0
    v_in_lds: int = 0
    dot_product: int = 0
    dtype: torch.dtype = ...
    window: int = 0
    batched: int = 0
    def __post_init__(self) -> None: ...
    @property
    def name(self) -> str: ...
    @property
    def rows_padded(self) -> int: ...
    def scratch_shapes(self) -> tuple[tuple[int, ...], tuple[int, ...], int]: ...
DECODE_CONFIG_FIELDS: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
_HND: int
def config_fields(variant: KernelVariant) -> list[int]: ...
def _lookup_key(v: KernelVariant) -> tuple[Any, ...]: ...
def _built_fields(op_name: str, fields: tuple[str, ...]) -> list[dict[str, int]]: ...
def _built_configs(op_name: str, fields: tuple[str, ...]) -> list[dict[Any, Any]]: ...
@functools.cache
def _builds(batched: int = 0) -> list[KernelVariant]: ...
@functools.cache
def _by_key() -> dict[tuple[Any, ...], KernelVariant]: ...
def variants() -> list[KernelVariant]: ...
def variant_for(
    num_q_heads: int,
    num_kv_heads: int,
    head_size: int,
    max_query_len: int,
    page_size: int,
    layout: int,
    window: int,
    dtype: torch.dtype,
    batch: bool = False,
) -> KernelVariant | None: ...
class _Builtin:
    def __init__(self, index: int, batched: int) -> None: ...
    def decode_attn(
        self,
        q: Any,
        kv_cache: Any,
        block_table: Any,
        out: Any,
        *scratch_and_args: Any,
    ) -> None: ...
    index: int
    batched: bool
_loaded: dict[KernelVariant, _Builtin | None]
def load(variant: KernelVariant) -> _Builtin | None: ...
def make_scratch(
    variant: KernelVariant,
    device: torch.device,
    max_seqs: int = 0,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def scratch_bytes(variant: KernelVariant) -> int: ...
def expected_kv_cache_strides(variant: KernelVariant) -> tuple[int, int, int]: ...
MAX_M: int
SUPPORTED_HEAD_SIZES: tuple[int, int, int, int, int]
PREFILL_MIN_M: int
@functools.cache
def prefill_target_workgroups(device: torch.device) -> int: ...
PREFILL_CONFIG_FIELDS: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
@dataclass(frozen=True, slots=True)
class PrefillVariant:
    head_size: int
    num_q_heads: int
    num_kv_heads: int
    window: int
    page_size: int
    min_query_len: int
    waves: int
    key_tile: int
    head_dim_split: int
    v_t: int
    double_buffer: int
    key_waves: int
    max_segments: int
    head_group: int
    dtype: torch.dtype = ...
    @property
    def name(self) -> str: ...
    @property
    def block_rows(self) -> int: ...
    def scratch_rows(self, device: torch.device) -> int: ...
def prefill_config_fields(variant: PrefillVariant) -> list[int]: ...
@functools.cache
def _prefill_builds() -> list[PrefillVariant]: ...
@functools.cache
def _prefill_table() -> dict[tuple[Any, ...], list[PrefillVariant]]: ...
def prefill_variants(
    num_q_heads: int,
    num_kv_heads: int,
    head_size: int,
    page_size: int,
    window: int,
    dtype: torch.dtype,
) -> list[PrefillVariant]: ...
def prefill_variant_for(
    num_q_heads: int,
    num_kv_heads: int,
    head_size: int,
    page_size: int,
    layout: int,
    window: int,
    dtype: torch.dtype,
    num_tokens: int,
) -> PrefillVariant | None: ...
PREFILL_BATCH_CONFIG_FIELDS: tuple[str, str, str, str, str, str, str, str, str]
PREFILL_BATCH_MEAN_M: tuple[int, int, int, int, int, int]
PREFILL_BATCH_KEYS: tuple[int, int, int, int]
def prefill_batch_features(
    query_start_loc: np.ndarray,
    seq_lens: np.ndarray,
    window: int,
) -> tuple[float, float]: ...
@functools.cache
def _prefill_batch_table() -> dict[tuple[Any, ...], list[tuple[int, int, int, int]]]: ...
def prefill_batch_cell(
    num_q_heads: int,
    num_kv_heads: int,
    head_size: int,
    page_size: int,
    window: int,
    mean_m: float,
    keys: float,
) -> tuple[int, int] | None: ...
def prefill_batch_variant_for(
    num_q_heads: int,
    num_kv_heads: int,
    head_size: int,
    page_size: int,
    layout: int,
    window: int,
    dtype: torch.dtype,
    query_start_loc: np.ndarray,
    seq_lens: np.ndarray,
) -> tuple[PrefillVariant | None, int]: ...
_MIN_SEGMENT_STEPS: int
PLAN_MAX_SEGMENTS: int
def plan_prefill(
    query_start_loc: np.ndarray,
    seq_lens: np.ndarray,
    variant: PrefillVariant,
    window: int,
    target_workgroups: int,
    head_group: int = 0,
) -> tuple[np.ndarray, int]: ...
class _BuiltinPrefill:
    def __init__(self, index: int) -> None: ...
    def prefill_attn(
        self,
        q: Any,
        kv_cache: Any,
        block_table: Any,
        out: Any,
        *scratch_and_args: Any,
        plan: Any = None,
        query_start_loc: Any = None,
        head_group: Any = 0,
    ) -> None: ...
    index: int
_prefill_loaded: dict[PrefillVariant, _BuiltinPrefill | None]
def load_prefill(variant: PrefillVariant) -> _BuiltinPrefill | None: ...
def make_prefill_scratch(
    variants: list[PrefillVariant],
    device: torch.device,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
