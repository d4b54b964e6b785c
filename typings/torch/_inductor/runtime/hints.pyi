# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import typing
from enum import auto, Enum
TRITON_MAX_BLOCK: dict[str, int]
TRITON_MAX_RSPLIT: int
TRITON_MAX_TENSOR_NUMEL: int
TRITON_DOT_MIN_BLOCK: int
TRITON_DEFAULT_BLOCK_SIZES: dict[str, int]
TRITON_DEFAULT_RSPLIT: int
TRITON_DEFAULT_RSPLIT_SIZE: int
def native_matmul_block_numel(
    kwargs: typing.Mapping[str, int],
    r0_block: int | None = None,
) -> int: ...
def native_matmul_persistent_rblock(r0_block: int) -> int: ...
class ReductionHint(Enum):
    INNER = 0
    OUTER = 1
    OUTER_TINY = 2
    DEFAULT = 3
class TileHint(Enum):
    SQUARE = 0
    DEFAULT = 1
def AttrsDescriptorWrapper(
    divisible_by_16: Any = None,
    equal_to_1: Any = None,
    pointer_range_32: Any = None,
) -> Any: ...
class HeuristicType(Enum):
    PERSISTENT_REDUCTION = auto()
    POINTWISE = auto()
    REDUCTION = auto()
    SPLIT_SCAN = auto()
    TEMPLATE = auto()
    USER_AUTOTUNE = auto()
    FIXED = auto()
class AutotuneHint(Enum):
    ONE_ELEMENT_PER_THREAD = 0
    __repr__ = Enum.__str__
class DeviceProperties(typing.NamedTuple):
    type: str
    index: int  # type: ignore[assignment]
    multi_processor_count: int
    cc: int
    major: int | None = None
    regs_per_multiprocessor: int | None = None
    max_threads_per_multi_processor: int | None = None
    max_threads_per_block: int | None = None
    warp_size: int | None = None
    @property
    def warp_size_or_default(self) -> int: ...
    @classmethod
    @functools.cache
    def create(cls, device: Any) -> DeviceProperties: ...
def get_warp_size(device: Any) -> int: ...
class TritonMeta(typing.TypedDict, total=False):
    signature: dict[str, typing.Any]
    device: DeviceProperties
    device_type: str
    constants: dict[str, typing.Any]
    configs: list[typing.Any]
    native_matmul: bool
    launch_cooperative_grid: bool
    enable_fp_fusion: bool
    launch_pdl: bool
    disable_ftz: bool
    matrix_instr_nonkdim: int
    waves_per_eu: int
    kpack: int
    restore_value: tuple[str, ...]
    reset_to_zero: tuple[str, ...]
    backend_options: dict[str, typing.Any]
class InductorMeta(typing.TypedDict, total=False):
    backend_hash: str | None
    assert_indirect_indexing: bool
    autotune_local_cache: bool
    autotune_pointwise: bool
    autotune_remote_cache: bool | None
    bundled_autotune_remote_cache: bool | None
    force_disable_caches: bool
    dynamic_scale_rblock: bool
    incremental_autotune: bool
    max_autotune: bool
    max_autotune_pointwise: bool
    min_split_scan_rblock: int
    spill_threshold: int
    store_cubin: bool
    deterministic: bool
    batch_invariant: bool
    force_filter_reduction_configs: bool
    mix_order_reduction_allow_multi_stages: bool
    dynamic_disable_pipelining: bool
    are_deterministic_algorithms_enabled: bool
    is_hip: bool | None
    is_fbcode: bool
    profile_bandwidth: bool
    profile_bandwidth_regex: str
    profile_bandwidth_output: str
    profile_bandwidth_with_do_bench_using_profiling: bool
    coordinate_descent_tuning: bool
    coordinate_descent_search_radius: int
    coordinate_descent_check_all_directions: bool
    no_x_dim: bool
    atomic_add_found: bool
    num_load: int
    num_store: int
    num_reduction: int
    autotune_hints: typing.Any
    RSPLIT_SIZE: int
    has_loadstore_with_contiguous_rdim: bool
    tma_min_block_sizes: dict[str, int]
    uses_tma: bool
    uses_device_tma: bool
    host_tma_descriptor_args: dict[str, dict[str, typing.Any]]
    tiling_scores: typing.Any
    min_xblock: int
    min_rblock: int
    persistent_reduction: bool
    native_matmul_persistent_rblock: int
    add_persistent_rblock: bool
    max_persistent_rblock: int
    strict_sum_rblock: int
    kernel_num_gb: float
    kernel_flop: int
    grid_type: str
    kernel_name: str
    mutated_arg_names: typing.Any
    optimize_mem: bool
    warp_size: int | None
    max_threads_per_block: int | None
    reduction_hint: typing.Any
    combo_grid_meta: dict[str, typing.Any]
    combo_tuning_groups: typing.Any
    combo_coordesc_field_order: list[str]
    combo_coordesc_field_limits: dict[str, int]
    combo_warp_stage_candidates: typing.Any
    extra_launcher_args: typing.Any
    fixed_grid: typing.Any
    precomputed_grids: typing.Any
    config_args: typing.Any
    use_fast_triton_launcher: bool
class HalideInputSpec(typing.NamedTuple):
    ctype: str
    name: str
    shape: list[str] | None = None
    stride: list[str] | None = None
    offset: str | None = None
    alias_of: str | None = None
    def bindings_type(self) -> str: ...
    def halide_type(self) -> str: ...
    def is_scalar(self) -> bool: ...
    def is_buffer(self) -> bool: ...
class HalideMeta(typing.NamedTuple):
    argtypes: list[HalideInputSpec]
    target: str
    scheduler: str | None = None
    scheduler_flags: dict[str, int | str] | None = None
    cuda_device: int | None = None
    def args(self) -> list[str]: ...
    def is_cuda(self) -> bool: ...
