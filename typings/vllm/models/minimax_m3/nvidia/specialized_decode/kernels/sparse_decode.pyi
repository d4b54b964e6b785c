# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from _thread import LockType
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._dtypes import CacheFormat
from typing import Any
HEADS_PER_KV: int
HEADS_PER_KV_BUILDS: tuple[int, int]
HEAD_DIM: int
PAGE: int
TOPK: int
MAX_ROWS: int
ONE_WAVE_ROWS: int
MIN_BLOCKS: int
ALT_MIN_BLOCKS: int
CAP_CTAS: int
PREWAIT_MIN_ROWS: int
class CuteDslUnavailable(RuntimeError): ...
def _kernel() -> Any: ...
def _ext() -> Any: ...
_lock: LockType
def _dump_dir() -> str: ...
_DUMP: str | None
_compiled: dict[tuple[Any, ...], Any]
def _compile(cl: int, hq: int, pre: bool, minb: int, pdl: bool, cap: int = 0) -> Any: ...
_functions: dict[tuple[Any, ...], tuple[Any, ...]]
def _kernel_function(key: tuple[Any, ...]) -> Any: ...
def max_clusters(cl: int, minb: int = 1, hq: int = ..., cap: int = 0) -> int: ...
def num_regs(cl: int, minb: int = 1, hq: int = ..., pre: bool = True) -> int: ...
def smem_bytes() -> int: ...
def _f32(x: float) -> float: ...
def cluster_size(rows: int, num_kv_heads: int) -> int: ...
def split_kv(kv_cache: Any) -> tuple[Any, Any]: ...
def sparse_lens(seq_lens: Any, *, page: int = ..., topk: int = ...) -> Any: ...
class ClusterSparseDecodeStage:
    stage: str = ...
    def __init__(
        self,
        *,
        num_kv_heads: int,
        sm_scale: float,
        heads_per_kv: int = ...,
        q_scale: float = 1.0,
        k_scale: float = 1.0,
        v_scale: float = 1.0,
        kv_cache_dtype: str = 'fp8',
        max_rows: int = 8,
        pdl: bool = True,
        strict_one_wave: bool = True,
        one_wave_rows: int = ...,
        min_blocks: int = ...,
    ) -> None: ...
    def build(self) -> Self: ...
    @staticmethod
    def _prewaits(rows: int) -> tuple[int, ...]: ...
    def _fn(self, rows: int, prewait: int) -> Any: ...
    def __call__(
        self,
        q_fp8: Any,
        k: Any,
        v: Any,
        tables: Any,
        lens: Any,
        out: Any,
        q8: Any,
        sf: Any,
        sfp: Any,
        *,
        done_cnt: Any = None,
        q_prewait: Any = False,
    ) -> None: ...
    fmt: CacheFormat
    num_kv_heads: int
    heads_per_kv: int
    qk_scale: float
    qk_scale_log2: float
    v_scale: float
    max_rows: int
    pdl: bool
    strict: bool
    one_wave_rows: int
    min_blocks: int
    row_min_blocks: dict[int, int]
    alt_max_active_clusters: dict[int, int]
    row_cap: dict[int, int]
    cap_max_active_clusters: dict[int, int]
    _built: bool
    max_active_clusters: dict[int, int]
    multi_wave_rows: list[int]
    cluster_sizes: dict[int, int]
def launch(
    q_fp8: Any,
    k: Any,
    v: Any,
    tables: Any,
    lens: Any,
    out: Any,
    q8: Any,
    sf: Any,
    sfp: Any,
    *,
    done_cnt: Any = None,
    qk_scale_log2: float,
    v_scale: float,
    cl: int,
    min_blocks: int,
    prewait: int,
    heads_per_kv: int = ...,
    pdl: bool = True,
    cap: int = 0,
) -> None: ...
__all__ = [
    'ClusterSparseDecodeStage',
    'cluster_size',
    'launch',
    'max_clusters',
    'sparse_lens',
    'split_kv',
]
