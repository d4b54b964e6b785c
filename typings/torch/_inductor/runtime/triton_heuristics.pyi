# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from _thread import LockType
from logging import Logger
from re import Pattern
import dataclasses
import enum
import functools
from typing import Any, Final, Generic, Literal, TypeAlias, TypeVar
from torch.utils._ordered_set import OrderedSet
from torch._inductor.runtime.autotune_cache import AutotuneCache
from torch._inductor.runtime.coordinate_descent_tuner import CoordescTuner
from torch._inductor.runtime.hints import (
    AutotuneHint,
    DeviceProperties,
    HeuristicType,
    InductorMeta,
    TritonMeta,
)
from torch._inductor.runtime.static_triton_launcher import (
    StaticallyLaunchedCudaKernel,
    StaticallyLaunchedXpuKernel,
)
from torch._inductor.runtime.triton_compat import CompiledKernel, Config, KernelInterface
class BenchmarkFailureReason(enum.Enum):
    REGISTER_SPILLING = 'register_spilling'
    INVALID_CONFIG = 'invalid_config'
class InductorConfig(Config):
    def __init__(
        self,
        *args: Any,
        dynamic_scale_rblock: Any = True,
        kwargs: Any = ...,
        num_warps: Any = ...,
        num_stages: Any = ...,
        num_ctas: Any = ...,
        maxnreg: Any = ...,
        pre_hook: Any = ...,
        ir_override: Any = ...,
    ) -> None: ...
    dynamic_scale_rblock: Any
class NoTritonConfigsError(RuntimeError): ...
def _should_enable_triton_debug_asserts(inductor_meta: InductorMeta) -> bool: ...
from collections.abc import Callable, Container
from torch._C._profiler import _RecordFunctionFast
from torch._guards import CompileId
from torch.utils._debug_mode import _TritonKernelCall
LauncherType = Any
_KernelType: TypeAlias = CompiledKernel | StaticallyLaunchedCudaKernel | StaticallyLaunchedXpuKernel
_T = TypeVar('_T', CompiledKernel, StaticallyLaunchedCudaKernel, StaticallyLaunchedXpuKernel)
log: Logger
autotuning_inputs_log: Logger
triton_name_sub: Pattern[str]
def generate_lookup_hash_from_source_code(size_hints_str: str, source_code: str) -> str: ...
def lookup_autotune_config(size_hints: Any, fn: Any) -> Config | None: ...
def get_total_reduction_numel(numels: dict[str, int]) -> int: ...
def _resolve_dims(dims: Any, cfg_kwargs: Any, constants: Any) -> Any: ...
@functools.lru_cache(None)
def _warn_host_tma_clone(name: str) -> None: ...
def _host_tma_aligned(tensor: Any, name: Any) -> Any: ...
def autotune_hints_to_configs(
    hints: OrderedSet[AutotuneHint],
    size_hints: Any,
    block_size: int,
    device_props: DeviceProperties,
) -> list[Config]: ...
def _dump_launch_params(
    args: Any,
    kwargs: Any,
    launcher: Any,
    kernel_name: Any,
    grid: Any,
) -> None: ...
def _dump_launch_tensors(
    args: Any,
    kernel_path: Any,
    kernel_hash: Any,
    kernel_name: Any,
) -> None: ...
def _combo_has_reduction_subkernel(inductor_meta: InductorMeta) -> bool: ...
def _could_dynamic_scale_rblock(
    *,
    size_hints: list[int] | None,
    heuristic_type: HeuristicType,
    device_prop: DeviceProperties | None,
    inductor_meta: InductorMeta,
) -> bool: ...
def check_autotune_cache(
    configs: list[Config],
    filename: str | None,
    inductor_meta: InductorMeta,
    dynamic_scale_rblock_eligible: bool = False,
) -> tuple[list[Config], AutotuneCache | None, dict[str, Any]]: ...
DEFER: Final[object] = ...
class CachingAutotunerPlugin:
    def pre_compile(self, autotuner: CachingAutotuner) -> object: ...
    def pre_dispatch(
        self,
        autotuner: CachingAutotuner,
        *args: object,
        stream: object,
        **kwargs: object,
    ) -> object: ...
    def pre_autotune(
        self,
        autotuner: CachingAutotuner,
        *args: object,
        stream: object,
        **kwargs: object,
    ) -> object: ...
def get_caching_autotuner_plugins(autotuner: CachingAutotuner) -> list[CachingAutotunerPlugin]: ...
def _resolve_load_device(device: int | None, device_type: str) -> int | None: ...
class CachingAutotuner(KernelInterface):
    def __init__(
        self,
        fn: Any,
        triton_meta: TritonMeta,
        configs: Any,
        save_cache_hook: Any,
        mutated_arg_names: list[str],
        optimize_mem: Any,
        heuristic_type: Any,
        size_hints: Any = None,
        inductor_meta: InductorMeta | None = None,
        custom_kernel: Any = False,
        filename: str | None = None,
        reset_to_zero_arg_names: list[str] | None = None,
        autotune_cache_info: dict[str, Any] | None = None,
    ) -> None: ...
    @staticmethod
    def _close_compiled_kernel(kernel: Any) -> None: ...
    def release_benchmark_artifacts(self) -> None: ...
    def is_statically_launchable(self) -> bool: ...
    def recheck_autotune_cache(
        self,
        reload_kernel_from_src: Callable[[], CachingAutotuner],
    ) -> None: ...
    def set_compile_info(self, compile_id: CompileId | None, is_backward: bool) -> None: ...
    def precompile(
        self,
        warm_cache_only: Any = False,
        reload_kernel: Callable[[], CachingAutotuner] | None = None,
        static_triton_bundle_key: str | None = None,
    ) -> None: ...
    def _precompile_worker(self) -> None: ...
    @functools.cached_property
    def _could_rblock_scale(self) -> bool: ...
    @functools.cached_property
    def _combo_has_reduction_subkernel(self) -> bool: ...
    def _iter_rblock_scale_candidates(self) -> Any: ...
    def _dynamic_scale_rblock(self) -> None: ...
    def compile_by_disabling_pipelining(self, config: Any) -> Any: ...
    def _make_launcher(
        self,
        compile_result: _KernelCompileResult,
    ) -> tuple[LauncherType, None] | tuple[None, Exception]: ...
    def _make_launchers(self) -> None: ...
    def _prune_compile_results_to_launcher(self, launcher: LauncherType) -> None: ...
    def _ensure_kernel_loaded(self) -> None: ...
    def prepare_for_pickle(self) -> tuple[Any, ...]: ...
    def restore_after_unpickle(self, old_values: tuple[Any, ...] | None) -> None: ...
    def prepare_for_caching(self) -> None: ...
    def __getstate__(self) -> dict[str, Any]: ...
    def __setstate__(self, state: dict[str, Any]) -> None: ...
    def get_device_interface(self) -> Any: ...
    def _create_compile_meta(self, cfg: Config) -> dict[str, Any]: ...
    def _create_compile_options(
        self,
        cfg: Config,
        compile_meta: dict[str, Any],
    ) -> dict[str, Any]: ...
    def _precompile_config(
        self,
        cfg: Config,
        *,
        cc_override: str | int | None = None,
    ) -> _KernelCompileResult: ...
    def bench(
        self,
        launcher: Any,
        *args: Any,
        with_profiler: Any = False,
        **kwargs: Any,
    ) -> Any: ...
    def copy_args_to_cpu_if_needed(self, *args: Any, **kwargs: Any) -> dict[Any, Any]: ...
    def restore_args_from_cpu(self, cpu_copies: Any) -> None: ...
    def reset_to_zero_args(self, *args: Any, **kwargs: Any) -> None: ...
    def maybe_clone_args(
        self,
        exclude: Container[str],
        *args: Any,
        **kwargs: Any,
    ) -> tuple[list[Any], dict[str, Any]]: ...
    def clone_args(self, *args: Any, **kwargs: Any) -> tuple[list[Any], dict[str, Any]]: ...
    @staticmethod
    def _close_static_launcher(launcher: LauncherType) -> None: ...
    def _release_static_launchers_except(self, keep_launcher: LauncherType) -> None: ...
    def _log_autotune_inputs(self, args: Any, kwargs: Any) -> None: ...
    def benchmark_all_configs(self, *args: Any, **kwargs: Any) -> dict[Any, Any]: ...
    def autotune_to_one_config(self, *args: Any, **kwargs: Any) -> None: ...
    def _combo_sequential_autotune(self, launcher: Any, *args: Any, **kwargs: Any) -> Any: ...
    def save_gpu_kernel(self, stream: Any, launcher: Any) -> None: ...
    def save_cpu_kernel(self, launcher: Any) -> None: ...
    @functools.cached_property
    def _should_coordesc_tune(self) -> bool: ...
    def coordinate_descent_tuning(self, launcher: Any, *args: Any, **kwargs: Any) -> Any: ...
    def _coordinate_descent_tuning(self, launcher: Any, *args: Any, **kwargs: Any) -> Any: ...
    def get_profiler_kwargs(self, stream: Any, launcher: Any) -> dict[Any, Any]: ...
    def _pre_launch(self, launcher: Any, *args: Any, stream: Any, **kwargs: Any) -> None: ...
    def _post_launch(self) -> None: ...
    def run(self, *args: Any, stream: Any, benchmark_run: Any = False, **kwargs: Any) -> Any: ...
    def _check_launcher_call_args(self, launcher: LauncherType, args: tuple[Any, ...]) -> None: ...
    def _build_fast_launcher(self, launcher: LauncherType) -> LauncherType | None: ...
    def _interpret_args_grid(
        self,
        args: tuple[Any, ...],
        cfg: Config,
    ) -> tuple[tuple[Any, ...], tuple[int, int, int]]: ...
    fn: Any
    device_props: DeviceProperties
    triton_meta: TritonMeta
    inductor_meta: InductorMeta
    deterministic_mode: bool
    save_cache_hook: Any
    mutated_arg_names: list[str]
    reset_to_zero_arg_names: list[str]
    optimize_mem: Any
    configs: list[Config | Any] | Any
    heuristic_type: Any
    custom_kernel: Any
    cuda_kernel_saved: bool
    cpu_kernel_saved: bool
    autotune_cache_info: dict[str, Any] | None
    compile_results: list[_KernelCompileResult]
    launchers: list[LauncherType]
    lock: LockType
    benchmark_failure_reasons: dict[Any, BenchmarkFailureReason]
    size_hints: Any
    is_mix_order_reduction: bool
    coordesc_tuner: CoordescTuner
    filename: str | None
    kernel_hash: str
    precompile_time_taken_ns: int
    autotune_time_taken_ns: int
    dump_launch_params: bool
    dump_launch_tensors: bool
    kernels_to_dump: list[str]
    triton_interpret: bool
    _debug_call: _TritonKernelCall | None
    _profiler_ctx: _RecordFunctionFast | None
    _cached_launcher: LauncherType | None
    _cache_eligible: bool
    _plugins: list[CachingAutotunerPlugin]
    compile_id: CompileId | None
    is_backward: bool
    grid_mode: Literal['python'] | Literal['cpp']
    _reload_kernel: Callable[[], CachingAutotuner]
class _ConstRepr:
    def __init__(self, value: str) -> None: ...
    def __call__(self, _: Any = None) -> str: ...
    value: str
class CompileResult(Generic[_T]):
    def __init__(
        self,
        kernel: _T,
        config: Config,
        compile_meta: dict[str, Any],
        inductor_meta: InductorMeta,
    ) -> None: ...
    def make_launcher(self) -> LauncherType: ...
    def _host_tma_pre_runner_lines(
        self,
        runner_args: list[str],
        call_args: list[str],
    ) -> tuple[list[str], list[str]]: ...
    def _gen_launcher_code(
        self,
        scope: Any,
        def_args: Any,
        runner_args: Any,
        pre_runner_lines: Any = None,
    ) -> LauncherType: ...
    def _get_arg_lists(
        self,
        arg_names: Any,
        constexprs: Any,
    ) -> tuple[list[str], list[str], OrderedSet[str]]: ...
    kernel: Any
    config: Config
    compile_meta: dict[str, Any]
    inductor_meta: InductorMeta
_KernelCompileResult: TypeAlias = CompileResult[CompiledKernel] | CompileResult[StaticallyLaunchedCudaKernel] | CompileResult[StaticallyLaunchedXpuKernel]
class CannotStaticallyLaunchKernel(Exception): ...
class StaticTritonCompileResult(CompileResult[_T]):
    @staticmethod
    def can_statically_launch(
        kernel: CompiledKernel,
        inductor_meta: InductorMeta,
        triton_meta: TritonMeta,
        heuristic_type: HeuristicType,
    ) -> _KernelType | None: ...
    def reload_cubin_path(self) -> None: ...
    def make_launcher(self) -> LauncherType: ...
class TritonCompileResult(CompileResult[CompiledKernel]):
    @staticmethod
    @functools.lru_cache(32)
    def _kernel_metadata_cls(fields: tuple[str, ...]) -> Any: ...
    @staticmethod
    def _serialize_metadata(metadata: Any) -> Any: ...
    @staticmethod
    def _deserialize_metadata(metadata: Any) -> Any: ...
    def __getstate__(self) -> dict[str, Any]: ...
    def __setstate__(self, state: dict[str, Any]) -> None: ...
    def make_launcher(self) -> LauncherType: ...
def _find_names(obj: Any) -> list[Any]: ...
collected_calls: list[Any]
def start_graph() -> None: ...
def end_graph(output_file: Any) -> None: ...
class DebugAutotuner(CachingAutotuner):
    def __init__(
        self,
        *args: Any,
        regex_filter: Any = '',
        with_profiler: Any = False,
        with_bandwidth_info: Any = True,
        fn: Any = ...,
        triton_meta: TritonMeta = ...,
        configs: Any = ...,
        save_cache_hook: Any = ...,
        mutated_arg_names: list[str] = ...,
        optimize_mem: Any = ...,
        heuristic_type: Any = ...,
        size_hints: Any = ...,
        inductor_meta: InductorMeta | None = ...,
        custom_kernel: Any = ...,
        filename: str | None = ...,
        reset_to_zero_arg_names: list[str] | None = ...,
        autotune_cache_info: Mapping[str, Any] | None = ...,
    ) -> None: ...
    def run(self, *args: Any, stream: Any, **kwargs: Any) -> None: ...
    regex_filter: Any
    with_profiler: Any
    with_bandwidth_info: Any
    cached: Any | None
def hash_configs(configs: list[Config]) -> Any: ...
def cached_autotune(
    size_hints: list[int] | None,
    configs: list[Config],
    triton_meta: TritonMeta,
    heuristic_type: Any,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
    custom_kernel: Any = False,
    caching_autotuner_cls: type[CachingAutotuner] = ...,
    debug_autotuner_cls: type[DebugAutotuner] = ...,
): ...
def unique_configs(configs: list[Config]) -> list[Any]: ...
def check_config(
    cfg: Any,
    *,
    xnumel: Any = None,
    ynumel: Any = None,
    znumel: Any = None,
) -> None: ...
def check_max_block(cfg: dict[str, int]) -> None: ...
def _check_native_matmul_block_numel(
    kwargs: dict[str, int],
    r0_block: int | None = None,
) -> None: ...
def _native_matmul_config_under_numel_limit(cfg: Config, r0_block: int | None = None) -> bool: ...
def _cap_native_matmul_configs(configs: list[Config], r0_block: int) -> list[Config]: ...
def _enforce_reduction_config_block_minimums(
    configs: list[Config],
    size_hints: dict[str, int],
    inductor_meta: InductorMeta,
) -> list[Config]: ...
def _num_warps(
    num_warps: Any,
    max_num_warps: Any = 8,
    min_num_warps: Any = 2,
    register_intensive: Any = False,
    *,
    warp_size: int = 32,
) -> int: ...
def _check_max_grid_x(
    size_hints: Any,
    x: Any,
    num_warps: Any,
    *,
    warp_size: int = 32,
) -> tuple[Any, Any]: ...
def triton_config(
    size_hints: Any,
    x: Any,
    y: Any = None,
    z: Any = None,
    num_stages: Any = 1,
    num_elements_per_warp: Any = 256,
    min_elem_per_thread: Any = 0,
    num_warps: Any = None,
    matrix_instr: Any = None,
    waves_per_eu: Any = None,
    kpack: Any = None,
    *,
    warp_size: int = 32,
) -> Config: ...
def _get_nd_reduction_numels(r: int, size_hints: dict[str, int]) -> dict[str, int]: ...
def triton_config_reduction(
    size_hints: Any,
    x: int,
    r: int,
    num_stages: Any = 1,
    num_warps: Any = None,
    register_intensive: Any = False,
    waves_per_eu: Any = None,
    dynamic_scale_rblock: Any = True,
    reduction_hint: Any = None,
    min_num_warps: Any = None,
    *,
    warp_size: int = 32,
) -> Config: ...
def _get_config(numels: dict[str, int]) -> dict[str, int]: ...
def _subkernel_fingerprint(combo_meta: dict[str, Any], i: int) -> tuple[Any, ...]: ...
def _update_combo_kernel_kwargs(
    kwargs: dict[str, Any],
    cfg_kwargs: dict[str, Any],
    subkernel_idx: int,
    skip_rblock: bool,
    block_arg_names: OrderedSet[str],
) -> None: ...
def _handle_combo_kernel_per_subkernel_blocks(
    size_hints: dict[str, int],
    inductor_meta: InductorMeta,
    triton_meta: TritonMeta,
    filename: str | None = None,
    reduction_hint: bool = False,
    tile_hint: Any = None,
    min_elem_per_thread: int = 0,
) -> list[Config] | None: ...
def triton_config_tiled_reduction(
    size_hints: Any,
    x: Any,
    y: Any,
    r: Any,
    num_stages: Any = 1,
    register_intensive: Any = False,
    waves_per_eu: Any = None,
    *,
    warp_size: int = 32,
) -> Config: ...
def _maybe_filter_configs_for_tma_restrictions(
    inductor_meta: InductorMeta,
    configs: list[Config],
) -> Any: ...
def pointwise(
    size_hints: Any,
    triton_meta: TritonMeta,
    tile_hint: Any = None,
    filename: Any = None,
    min_elem_per_thread: Any = 0,
    inductor_meta: InductorMeta | None = None,
    return_configs: Any = False,
) -> Any: ...
def make_matmul_triton_config(sizes: dict[str, int], num_warps: int, num_stages: int) -> Config: ...
def _config_helper(bmm: Any = False, persistent: Any = False) -> Any: ...
triton_native_mm_configs: Any
triton_native_persistent_mm_configs: Any
triton_native_bmm_configs: Any
triton_native_persistent_bmm_configs: Any
def _reduction_configs(
    *,
    size_hints: dict[str, int],
    inductor_meta: InductorMeta,
    triton_meta: TritonMeta,
    num_dynamic: Any = 0,
) -> list[Config]: ...
def filter_reduction_configs_for_determinism(
    inductor_meta: InductorMeta,
    configs: list[Config],
) -> list[Config]: ...
def reduction(
    size_hints: Any,
    reduction_hint: Any = False,
    triton_meta: TritonMeta | None = None,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
    return_configs: Any = False,
) -> Any: ...
def cooperative_reduction(
    size_hints: Any,
    reduction_hint: Any,
    triton_meta: TritonMeta,
    filename: Any,
    inductor_meta: InductorMeta | None = None,
) -> Any: ...
def _persistent_reduction_configs(
    size_hints: Any,
    reduction_hint: Any = False,
    inductor_meta: InductorMeta | None = None,
    triton_meta: TritonMeta | None = None,
) -> Any: ...
def persistent_reduction(
    size_hints: Any,
    reduction_hint: Any = False,
    triton_meta: TritonMeta | None = None,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
    return_configs: Any = False,
) -> Any: ...
def split_scan(
    size_hints: Any,
    reduction_hint: Any = False,
    triton_meta: TritonMeta | None = None,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
) -> Any: ...
def template(
    num_stages: Any,
    num_warps: Any,
    triton_meta: TritonMeta,
    num_consumer_groups: Any = 0,
    num_buffers_warp_spec: Any = 0,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
    **kwargs: Any,
) -> Any: ...
def _pop_config_kwargs(config: dict[str, Any]) -> dict[str, Any]: ...
def config_to_dict(config: Config) -> dict[str, Any]: ...
def config_from_dict(config: dict[str, Any]) -> Config: ...
def fixed_config(
    config: Any,
    filename: Any,
    triton_meta: TritonMeta,
    inductor_meta: InductorMeta,
) -> Any: ...
def user_autotune(
    configs: Any,
    triton_meta: TritonMeta,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
    custom_kernel: Any = False,
) -> Any: ...
def foreach(
    triton_meta: TritonMeta,
    filename: Any = None,
    inductor_meta: InductorMeta | None = None,
) -> Any: ...
@dataclasses.dataclass
class GridExpr:
    inductor_meta: InductorMeta
    mode: Literal['python', 'cpp'] = 'python'
    prefix: list[str] = dataclasses.field(default_factory=list)
    x_grid: str | int = 1
    y_grid: str | int = 1
    z_grid: str | int = 1
    def __post_init__(self) -> None: ...
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
    def ceildiv(self, numel: str | int, block: int | str | None) -> str | int: ...
    def maximum(self, seq: list[int | str]) -> int | str: ...
    def summation(self, seq: list[int | str]) -> int | str: ...
    def product(self, seq: list[int | str]) -> int | str: ...
    def _constant_fold(
        self,
        fn: Callable[[list[int]], int],
        seq: list[int | str],
    ) -> list[int | str]: ...
    def assign_tmp(self, name: str, expr: str | int) -> str: ...
    @staticmethod
    def from_meta(
        inductor_meta: InductorMeta,
        cfg: Config | dict[str, int],
        mode: Literal['python', 'cpp'] = 'python',
    ) -> GridExpr: ...
    def eval_slow(self, meta: dict[str, int]) -> tuple[int, int, int]: ...
    def generate_lazy(self, kernel_name: str) -> None: ...
    @classmethod
    def from_meta_lazy(cls, inductor_meta: InductorMeta | None, kernel_name: str) -> GridExpr: ...
class Grid1D(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class Grid2D(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class Grid3D(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class BatchMatmulGrid3D(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class Grid2DWithYZOverflow(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class MixOrderReductionGrid(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class CooperativeReductionGrid(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class SplitScanGrid(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class FixedGrid(GridExpr):
    @staticmethod
    def setup_grid_as_args() -> dict[str, Any]: ...
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class PrecomputedGrid(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class ComboKernelGrid(GridExpr):
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
    def combo_x_grid(
        self,
        xnumels: list[int | str],
        no_x_dims: list[bool],
        meta: dict[str, int],
    ) -> str | int: ...
class SequentialComboKernelGrid(ComboKernelGrid):
    def combo_x_grid(
        self,
        xnumels: list[int | str],
        no_x_dims: list[bool],
        meta: dict[str, int],
    ) -> str | int: ...
class SequentialFlattenComboKernelGrid(GridExpr):
    def generate_lazy(self, kernel_name: str) -> None: ...
    def generate(self, meta: dict[str, int], is_lazy: bool = False) -> None: ...
class RoundRobinComboKernelGrid(ComboKernelGrid):
    def combo_x_grid(
        self,
        xnumels: list[int | str],
        no_x_dims: list[bool],
        meta: dict[str, int],
    ) -> str: ...
