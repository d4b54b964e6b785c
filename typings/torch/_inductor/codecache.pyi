# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.exc
import torch.fx
from _io import BytesIO
from logging import Logger
from torch._C import dtype
from torch._ops import OpOverloadPacket
from torch.fx.graph_module import GraphModule
import dataclasses
import functools
import hashlib
import importlib.resources
import pickle
from ctypes import c_void_p, CDLL
from functools import lru_cache, partial
from pathlib import Path
from tempfile import _TemporaryFileWrapper
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Generic, Literal, NoReturn, TypeVar
from typing_extensions import NotRequired, override, Self, TypedDict
import torch
from torch import SymInt, Tensor
from torch._inductor import exc
from torch._inductor.cpp_builder import CppBuilder
from torch._inductor.custom_graph_pass import (
    CustomGraphModulePass,
    CustomGraphPassCallable,
    CustomPartitionerFnType,
)
from torch._inductor.utils import clear_on_fresh_cache
from torch._library.fake_class_registry import FakeScriptObject
from torch._subclasses.fake_tensor import TensorMetadata
from torch.compiler._cache import CacheArtifact, CacheArtifactFactory
from torch.export.pt2_archive._package_weights import Weights
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch.utils._ordered_set import OrderedSet
from torch._inductor.output_code import CompiledFxGraph
T = TypeVar('T')
class SystemDeviceInfo(TypedDict):
    name: str | None
class SystemVersionInfo(TypedDict, total=False):
    triton: str | None
    cuda: str
    hip: str | None
class SystemInfo(TypedDict):
    hash: str
    device: NotRequired[SystemDeviceInfo]
    version: NotRequired[SystemVersionInfo]
class CacheInfo(TypedDict, total=False):
    cache_state: Literal['bypass', 'hit', 'miss']
    cache_status_detailed: str
    cache_status_guard_expr: str
    triton_bundler_meta: str
    time_saved_ns: int
    time_taken_ns: int
    ephemeral_timeout_increase: int
    cache_bypass_reason: str
    cache_event_time: int
    key: str
    components: list[str]
    cache_bypass_exception_type: str
    cache_bypass_traceback: list[str]
    cache_bypass_hard_exception: bool
from collections.abc import Callable, Generator, KeysView, Sequence
from concurrent.futures import Future
from torch._inductor.compile_fx import _CompileFxKwargs
from torch._inductor.graph import GraphLowering
from torch._inductor.ir import ChoiceCaller
from torch._inductor.output_code import CompiledFxGraphConstants, OutputCode
from torch._inductor.remote_cache import JsonDataTy, RemoteCache
from torch._inductor.runtime.hints import HalideInputSpec, HalideMeta
from torch._inductor.runtime.triton_heuristics import CachingAutotuner
from torch._inductor.utils import InputType
_IS_WINDOWS: bool
LOCK_TIMEOUT: int
output_code_log: Logger
autotuning_log: Logger
log: Logger
AOTAUTOGRAD_CACHE_PREFIX: str
def _device_constructor_sort_key(target: Any) -> str: ...
@lru_cache(None)
def _default_device_constructor_targets() -> tuple[Any, ...]: ...
@lru_cache(None)
def _default_device_constructor_overload_packets() -> tuple[Any, ...]: ...
def get_cpp_wrapper_cubin_path_name() -> str: ...
def get_kernel_bin_format(device: str) -> str: ...
def _cuda_fatbin_command(
    asm_file: str,
    cubin_file: str,
    raw_cubin_file: str | None,
    nvcc: str | None,
    fatbinary: str | None,
    current_arch: str | None = None,
) -> list[str]: ...
def get_device_information(device_type: str) -> dict[str, str]: ...
from torch.utils._functools import prefetchable_cache as torch_key_cache
@torch_key_cache
def triton_key() -> str | None: ...
class CacheBase:
    @staticmethod
    @functools.cache
    def get_system() -> SystemInfo: ...
    @staticmethod
    @clear_on_fresh_cache
    @functools.cache
    def get_local_cache_path() -> Path: ...
    def __init__(self) -> None: ...
    def get_local_cache(self) -> dict[str, Any]: ...
    def update_local_cache(self, local_cache: dict[str, Any]) -> None: ...
    system: SystemInfo
class LocalCache(CacheBase):
    def lookup(self, *keys: str) -> dict[str, Any] | None: ...
    def set_value(self, *keys: str, value: Any) -> None: ...
class PersistentCache(CacheBase):
    def lookup(
        self,
        choices: list[ChoiceCaller],
        op: str,
        inputs: str,
        benchmark: Callable[[Any], dict[ChoiceCaller, float]] | None,
        hint_override: int | None = None,
    ) -> dict[ChoiceCaller, float]: ...
def get_lock_dir() -> str: ...
def sha256_hash(data: bytes) -> str: ...
def code_hash(code: str | bytes, extra: str | bytes = '') -> str: ...
def get_path(basename: str, extension: str, specified_dir: str = '') -> tuple[str, str, str]: ...
def get_hash(content: str | bytes, extra: str = '', hash_type: str = 'code') -> str: ...
class WritableTempFile:
    def __init__(self, mode: str = 'w', *, encoding: Any = None, suffix: Any = None) -> None: ...
    def __enter__(self) -> _TemporaryFileWrapper[Any]: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    mode: str
    encoding: Any
    suffix: Any
    temp_file: _TemporaryFileWrapper[Any]
def write(
    content: str | bytes,
    extension: str,
    extra: str = '',
    hash_type: str = 'code',
    specified_dir: str = '',
    key: str | None = None,
) -> tuple[str, str]: ...
def write_text(text: str) -> str: ...
def write_atomic(
    path_: str,
    content: str | bytes,
    make_dirs: bool = False,
    encode_utf_8: bool = False,
) -> None: ...
@dataclasses.dataclass
class TensorMetadataAndValues:
    tensor_metadata: TensorMetadata
    values: list[Any]
def _ident(x: T) -> T: ...
def _unpicklable_error(key: str) -> NoReturn: ...
def extract_tensor_metadata_for_cache_key(t: Tensor) -> TensorMetadata: ...
_PICKLE_NATIVE_TYPES_TUPLE: tuple[type[FunctionType], type[BuiltinFunctionType], type[BuiltinFunctionType], type[MethodType], type[type]]
def _get_stable_obj_key(obj: object) -> str | None: ...
class FxGraphCachePickler(pickle.Pickler):
    _pickleable_type_cache: dict[type, bool] = {}
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        has_user_defined_triton_kernels: bool = False,
        device_id_agnostic: bool = False,
    ) -> None: ...
    def reducer_override(self, obj: Any) -> Any: ...
    @staticmethod
    def _reduce_unpicklable(obj: Any) -> Any: ...
    def _reduce_fake_tensor(self, t: Tensor) -> tuple[Callable[[T], T], tuple[TensorMetadata]]: ...
    def _reduce_tensor(
        self,
        t: Tensor,
    ) -> tuple[Callable[[T], T], tuple[TensorMetadata | TensorMetadataAndValues]]: ...
    def _reduce_symint(self, s: SymInt) -> tuple[Callable[[T], T], tuple[str]]: ...
    def _reduce_symbool(self, s: torch.SymBool) -> tuple[Callable[[T], T], tuple[str]]: ...
    def _reduce_unsupported(self, s: Any) -> NoReturn: ...
    def _reduce_graph_module(
        self,
        gm: torch.fx.GraphModule,
    ) -> tuple[Any, tuple[dict[str, Any], str]]: ...
    def _reduce_fake_script_object(
        self,
        t: FakeScriptObject,
    ) -> tuple[Callable[..., Any], tuple[Any, ...]]: ...
    def dumps(self, obj: Any) -> bytes: ...
    def get_hash(self, obj: Any) -> str: ...
    def get_key(self, obj: Any) -> str: ...
    def debug_lines(self, inp: FxGraphHashDetails) -> list[str]: ...
    _stream: BytesIO
    _device_id_agnostic: bool
def build_code_hash(roots: list[str] | None, prefix: str, hasher: hashlib._Hash) -> None: ...
@torch_key_cache
def torch_key() -> bytes: ...
def get_inductor_root() -> str: ...
@dataclasses.dataclass
class OrderedSetHolder:
    items: list[Any]
class BypassFxGraphCache(Exception): ...
@dataclasses.dataclass(frozen=True)
class CacheabilityValidator:
    gm: torch.fx.GraphModule
    example_inputs: Sequence[InputType] = ()
    fx_kwargs: _CompileFxKwargs | None = None
    require_shape_env: bool = True
    shape_env: ShapeEnv | None = None
    def validate(self) -> None: ...
    def validate_graph(self, include_constants: bool) -> None: ...
    @staticmethod
    def check_tensor(t: Tensor) -> None: ...
    @staticmethod
    def bypass(reason: str) -> NoReturn: ...
    @staticmethod
    def bypass_for_pickle_error(e: Exception) -> NoReturn: ...
    @staticmethod
    def _get_attr(module: torch.fx.GraphModule, target: str) -> Any: ...
    def _check_custom_passes(self) -> None: ...
    def _check_nested_region_inductor_config_patches(self) -> None: ...
    def _check_frozen_params(self) -> None: ...
    def _check_runtime_constant_folding(self) -> None: ...
    def _check_compiler_bisector(self) -> None: ...
    def _check_shape_env(self) -> None: ...
    def _check_cache_key_object(self, obj: Any, seen: set[int] | None = None) -> None: ...
_warned_pre_grad_pass_missing_uuid: OrderedSet[str]
def _custom_pass_has_uuid(custom_pass: Any) -> bool: ...
def _custom_pass_name(custom_pass: Any) -> str: ...
def resolve_pre_grad_pass_timing() -> Literal['early', 'late']: ...
@dataclasses.dataclass
class HashableOpaqueValue:
    ordinal: int
_NESTED_REGION_UNCACHEABLE_CONFIG_KEYS: OrderedSet[str]
def _collect_nested_region_inductor_config_patches(
    gm: torch.fx.GraphModule,
) -> tuple[tuple[str, dict[str, Any]], ...]: ...
def _collect_nested_region_inductor_config_patches_for_hash(
    gm: torch.fx.GraphModule,
) -> tuple[tuple[str, tuple[tuple[str, Any], ...]], ...]: ...
class FxGraphHashDetails:
    EXCLUDED_KWARGS: list[str] = ...
    TENSOR_METADATA_KEYS: tuple[str, str] = ...
    LIKE_FACTORY_TARGETS: tuple[Callable[..., Tensor], Callable[..., Tensor], Callable[..., Tensor], Callable[..., Any], Callable[..., Any], Callable[..., Any], Callable[..., Tensor]] = ...
    LIKE_FACTORY_PACKETS: tuple[OpOverloadPacket[..., Any], OpOverloadPacket[..., Any], OpOverloadPacket[..., Any], OpOverloadPacket[..., Any], OpOverloadPacket[..., Any], OpOverloadPacket[..., Any], OpOverloadPacket[..., Any]] = ...
    @classmethod
    def _contains_tensor(cls, value: Any) -> bool: ...
    @classmethod
    def _contains_cpu_tensor(cls, value: Any) -> bool: ...
    @staticmethod
    def _device_type(value: Any) -> str | None: ...
    @classmethod
    def _is_factory_target(
        cls,
        target: Any,
        targets: tuple[Any, ...],
        packets: tuple[Any, ...],
    ) -> bool: ...
    @classmethod
    def _tensor_metadata(cls, node: torch.fx.Node) -> tuple[Any, ...]: ...
    @classmethod
    def _factory_device_type(cls, node: torch.fx.Node) -> str | None: ...
    @classmethod
    def _may_generate_cpu_cpp_code(
        cls,
        gm: torch.fx.GraphModule | None,
        example_inputs: Sequence[InputType],
    ) -> bool: ...
    def __init__(
        self,
        gm: torch.fx.GraphModule | None,
        example_inputs: Sequence[InputType],
        fx_kwargs: _CompileFxKwargs,
        inputs_to_check: Sequence[int],
    ) -> None: ...
    def _get_custom_pass_detail_unsafe(self, custom_pass: Any) -> Any | None: ...
    def _get_custom_pass_detail(
        self,
        custom_pass: CustomGraphPassCallable | list[CustomGraphPassCallable] | tuple[CustomGraphPassCallable, ...] | CustomGraphModulePass | None,
    ) -> Any | None: ...
    def _get_custom_partitioner_fn_detail(
        self,
        custom_partitioner_fn: CustomPartitionerFnType,
    ) -> Any | None: ...
    gm: GraphModule | None
    example_inputs: list[InputType | HashableOpaqueValue]
    cache_key_tag: str
    nested_inductor_config_patches: tuple[tuple[str, tuple[tuple[str, Any], ...]], ...]
    fx_kwargs: dict[str, object]
    user_defined_triton_source: list[Any]
    default_cuda_device_index: int
    deterministic_algorithms_settings: tuple[bool, bool, Any]
    cpp_runtime_thread_count: int
    provenance_tracking_level: int
    provenance_tracking_to_timeline: bool
    default_dtype: dtype
    cuda_matmul_settings: tuple[Any, Any, Any]
    compile_on_one_rank: bool
    cudagraph_override: Any
    cudagraph_annotation: Any
    torch_version: bytes
    system_info: SystemInfo
    inductor_config: dict[str, Any]
    inductor_config_comms: Any
    pre_grad_custom_pass: Any | None
    post_grad_custom_pre_pass: Any | None
    precompile_enabled: bool
    post_grad_custom_post_pass: Any | None
    joint_custom_pre_pass: Any | None
    joint_custom_post_pass: Any | None
    _pre_fusion_custom_pass: Any | None
    _post_fusion_custom_pass: Any | None
    _fuse_ddp_communication_passes: Any | None
    custom_backend_passes: tuple[Any | None, ...]
    custom_backend_codegen_configs: dict[str, dict[str, Any]]
    _custom_partitioner_fn: Any | None
    var_to_hint_override: dict[str, int]
def compiled_fx_graph_hash(
    gm: torch.fx.GraphModule,
    example_inputs: Sequence[InputType],
    fx_kwargs: _CompileFxKwargs,
    inputs_to_check: Sequence[int],
) -> tuple[str, list[str]]: ...
def add_ephemeral_timeout_increase_for_distributed(time_saved_ns: int) -> int: ...
class GuardedCache(Generic[T]):
    @classmethod
    def _get_tmp_dir_for_key(cls: type[GuardedCache[T]], _key: str) -> str: ...
    @classmethod
    def _record_result(
        cls: type[GuardedCache[T]],
        key: str,
        local_hit: bool,
        local_miss: bool,
        remote_hit: bool,
        remote_miss: bool,
    ) -> None: ...
    @classmethod
    def iterate_over_candidates(
        cls: type[GuardedCache[T]],
        local: bool,
        remote_cache: RemoteCache[JsonDataTy] | None,
        key: str,
    ) -> Generator[tuple[T, bytes, bool], None, None]: ...
    @classmethod
    def find_guarded_entry(
        cls: type[GuardedCache[T]],
        key: str,
        local: bool,
        remote_cache: RemoteCache[JsonDataTy] | None,
        evaluate_guards: Callable[[str, list[int] | list[torch.SymInt]], bool],
        hints: list[int],
    ) -> tuple[T | None, bytes | None, CacheInfo]: ...
    @classmethod
    def _filter_backed_symints(
        cls: type[GuardedCache[T]],
        inputs: Sequence[InputType],
    ) -> list[torch.SymInt]: ...
    @classmethod
    def _get_shape_env(cls: type[GuardedCache[T]]) -> ShapeEnv | None: ...
@CacheArtifactFactory.register
class InductorCacheArtifact(CacheArtifact):
    @override
    def populate_cache(self) -> None: ...
    @override
    @staticmethod
    def type() -> str: ...
class FxGraphCache(GuardedCache[CompiledFxGraph]):
    @staticmethod
    def _get_tmp_dir() -> str: ...
    @classmethod
    def _get_tmp_dir_for_key(cls: type[FxGraphCache], key: str) -> str: ...
    @classmethod
    def _record_result(
        cls: type[FxGraphCache],
        key: str,
        local_hit: bool,
        local_miss: bool,
        remote_hit: bool,
        remote_miss: bool,
    ) -> None: ...
    @staticmethod
    def cache_hit_post_compile(
        graph: CompiledFxGraph,
        cache_info: CacheInfo,
        constants: CompiledFxGraphConstants,
    ) -> tuple[CompiledFxGraph | None, CacheInfo]: ...
    @staticmethod
    def _lookup_graph(
        key: str,
        example_inputs: Sequence[InputType],
        local: bool,
        remote_cache: RemoteCache[JsonDataTy] | None,
        constants: CompiledFxGraphConstants,
        evaluate_guards: Callable[[str, list[int] | list[torch.SymInt]], bool] | None = None,
    ) -> tuple[CompiledFxGraph | None, CacheInfo]: ...
    @staticmethod
    def _write_to_local_cache(key: str, content: bytes) -> None: ...
    @staticmethod
    def _save_graph(
        key: str,
        compiled_graph: OutputCode,
        example_inputs: Sequence[InputType],
        local: bool,
        remote_cache: RemoteCache[JsonDataTy] | None,
    ) -> None: ...
    @staticmethod
    def _check_for_hop(gm: torch.fx.GraphModule) -> None: ...
    @staticmethod
    def _check_can_cache(
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[InputType] = (),
        fx_kwargs: _CompileFxKwargs | None = None,
        require_shape_env: bool = True,
    ) -> None: ...
    @staticmethod
    def prepare_key(
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[InputType],
        fx_kwargs: _CompileFxKwargs,
        inputs_to_check: Sequence[int],
        remote: bool,
    ) -> tuple[tuple[str, list[str]] | None, CacheInfo]: ...
    @staticmethod
    def get_remote_cache() -> RemoteCache[JsonDataTy] | None: ...
    @staticmethod
    def load_with_key(
        key: str,
        debug_lines: list[str],
        example_inputs: Sequence[InputType],
        local: bool,
        remote_cache: RemoteCache[JsonDataTy] | None,
        is_backward: bool,
        constants: CompiledFxGraphConstants,
        evaluate_guards: Callable[[str, list[int] | list[torch.SymInt]], bool] | None = None,
    ) -> tuple[CompiledFxGraph | None, CacheInfo]: ...
    @staticmethod
    def clear() -> None: ...
@functools.cache
def split_aot_inductor_output_path(path: str) -> tuple[str, str]: ...
@clear_on_fresh_cache
class CudaKernelParamCache:
    cache: dict[str, dict[str, Any]] = {}
    cache_clear: staticmethod[..., None] = ...
    @classmethod
    def set(
        cls,
        key: str,
        params: dict[str, str | None],
        cubin: str,
        bin_type: str,
        asm: str | None = None,
        asm_type: str | None = None,
    ) -> None: ...
    @classmethod
    def get(cls, key: str) -> dict[str, Any] | None: ...
    @classmethod
    def get_keys(cls) -> KeysView[str]: ...
@clear_on_fresh_cache
class CpuTritonKernelCache:
    cache: dict[str, dict[str, Any]] = {}
    cache_clear: staticmethod[..., None] = ...
    @classmethod
    def set(
        cls,
        key: str,
        kernel_bytes: bytes,
        launcher_bytes: bytes,
        kernel_symbol: str,
        signature: dict[str, Any],
    ) -> None: ...
    @classmethod
    def get(cls, key: str) -> dict[str, Any] | None: ...
    @classmethod
    def get_keys(cls) -> KeysView[str]: ...
class AotCodeCompiler:
    @classmethod
    def compile(
        cls,
        graph: GraphLowering,
        wrapper_code: str,
        kernel_code: str,
        serialized_extern_kernel_nodes: str | None,
        *,
        device_type: str,
        additional_files: list[str],
    ) -> list[str | Weights] | str: ...
_libgomp: CDLL | None
def custom_op_wrapper(op: str, *args: Any) -> list[c_void_p] | c_void_p | None: ...
_HEADER_DIR: str
_HEADER_LOCK_DIR: str
_VEC_ISA_CPP_SOURCE_MARKERS: tuple[str, str]
@functools.cache
def _precompile_header(header: str, hashable_cmd_line: str, **compile_command: Any) -> str: ...
def _get_cpp_prefix_header(device: str) -> str | None: ...
def _get_cpp_wrapper_header(device: str, aot_mode: bool = False) -> str: ...
def _resolve_needs_vec_isa(
    base_device_type: str,
    source: str | None,
    explicit: bool | None,
) -> bool: ...
@clear_on_fresh_cache
class CppCodeCache:
    cache: dict[str, Callable[[], CDLL | ModuleType]] = {}
    cache_clear: staticmethod[..., None] = ...
    cpp_compile_command_flags: dict[str, Any] = {}
    @staticmethod
    def _load_library_inner(path: str, key: str) -> CDLL | ModuleType: ...
    @classmethod
    def _load_library(cls, path: str, key: str) -> CDLL | ModuleType: ...
    @classmethod
    def _get_uncompiled_header(cls, device: str) -> str | None: ...
    @classmethod
    def load_async(
        cls,
        main_code: str,
        device_type: str = 'cpu',
        submit_fn: Any = None,
        extra_flags: Sequence[str] = (),
        optimized_code: str | None = None,
        needs_vec_isa: bool | None = None,
        kernel_needs_vec_isa: bool | None = None,
    ) -> Any: ...
    @classmethod
    def load(cls, *args: Any, **kwargs: Any) -> Any: ...
def _worker_compile_cpp(lock_path: str, cpp_builders: Sequence[CppBuilder]) -> None: ...
@clear_on_fresh_cache
class CppPythonBindingsCodeCache(CppCodeCache):
    cache: dict[str, Callable[[], CDLL | ModuleType]] = {}
    _loaded_module_names: OrderedSet[str] = ...
    @staticmethod
    def cache_clear() -> None: ...
    cpp_compile_command_flags: dict[str, Any] = ...
    entry_function: str = ...
    call_entry_function: str = ...
    extra_parse_arg: str = ...
    suffix_template: str = ...
    @classmethod
    def _load_library_inner(cls, path: str, key: str) -> ModuleType: ...
    @classmethod
    def _get_uncompiled_header(cls, device: str) -> str | None: ...
    @classmethod
    def load_pybinding_async(
        cls,
        argtypes: Sequence[str],
        main_code: str,
        device_type: str = 'cpu',
        needs_vec_isa: bool | None = None,
        kernel_needs_vec_isa: bool | None = None,
        num_outputs: int = -1,
        submit_fn: Any = None,
        extra_flags: Sequence[str] = (),
        kernel_code: str | None = None,
    ) -> Any: ...
    @classmethod
    def load_pybinding(cls, *args: Any, **kwargs: Any) -> Any: ...
@clear_on_fresh_cache
class CppWrapperCodeCache(CppPythonBindingsCodeCache):
    cache: dict[str, Callable[[], CDLL | ModuleType]] = {}
    @staticmethod
    def cache_clear() -> None: ...
    @classmethod
    def load_pybinding(cls, *args: Any, **kwargs: Any) -> Any: ...
    cpp_compile_command_flags: dict[str, Any] = ...
    entry_function: str = ...
    call_entry_function: str = ...
    extra_parse_arg: str = ...
    @classmethod
    def _get_uncompiled_header(cls, device: str) -> str | None: ...
@clear_on_fresh_cache
class HalideCodeCache(CppPythonBindingsCodeCache):
    cache: dict[str, Callable[[], ModuleType | CDLL]] = {}
    cache_clear: staticmethod[..., None] = ...
    _standalone_runtime_path: str | None = None
    prefix: str = ...
    glue_template_cpp: str = ...
    glue_template_cuda: str = ...
    standalone_runtime_cuda_init: str = ...
    @classmethod
    def _codegen_buffer(cls, name: str, arg: HalideInputSpec, cuda: bool) -> list[str]: ...
    @classmethod
    def _codegen_glue(cls, meta: HalideMeta, headerfile: object) -> str: ...
    @classmethod
    @functools.cache
    def config_hash(cls) -> str: ...
    @staticmethod
    def _search_for_file(suffix: str, errmsg: str) -> str: ...
    @staticmethod
    @functools.cache
    def find_libautoschedule(name: str) -> str: ...
    @staticmethod
    @functools.cache
    def find_header(name: str) -> str: ...
    @classmethod
    def generate_halide_async(
        cls,
        meta: HalideMeta,
        source_code: str,
        submit_fn: Any = None,
    ) -> Callable[[], Any]: ...
    @classmethod
    def generate_halide(cls, *args: Any, **kwargs: Any) -> Callable[[], Any]: ...
    @classmethod
    def build_standalone_runtime(cls) -> str: ...
    @classmethod
    def _get_uncompiled_header(cls, device: str) -> str | None: ...
def _worker_task_halide(lockfile: str, jobs: list[partial[Any]]) -> None: ...
def touch(filename: str) -> None: ...
@clear_on_fresh_cache
class PyCodeCache:
    modules: list[ModuleType] = []
    modules_no_attr: dict[str, ModuleType] = {}
    linemaps: dict[str, list[tuple[Any, ...]]] = {}
    @classmethod
    def write(cls, source_code: str, extra: str = '') -> tuple[str, str]: ...
    @classmethod
    def load(
        cls,
        source_code: str,
        extra: str = '',
        *,
        set_sys_modules: bool | None = None,
    ) -> ModuleType: ...
    @classmethod
    def load_by_key_path(
        cls,
        key: str,
        path: str,
        linemap: list[tuple[int, str]] | None = None,
        attrs: dict[str, Any] | None = None,
        *,
        set_sys_modules: bool | None = None,
    ) -> ModuleType: ...
    @classmethod
    def cache_clear(cls, purge: bool = False) -> None: ...
    @classmethod
    @functools.cache
    def stack_frames_for_code(cls, path: str, lineno: int) -> list[dict[str, Any]] | None: ...
def _load_triton_kernel_from_source(kernel_name: str, source_code: str) -> CachingAutotuner: ...
@torch_key_cache
def cutlass_key() -> bytes: ...
class DLLWrapper:
    def __init__(self, lib_path: str) -> None: ...
    def open(self) -> None: ...
    def close(self) -> None: ...
    def _dlclose(self) -> None: ...
    def __getattr__(self, name: str) -> Callable[..., None]: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *args: Any) -> None: ...
    def __del__(self) -> None: ...
    lib_path: str
    is_open: bool
    DLL: CDLL
@lru_cache
def binary_error_path(output_path: str) -> str: ...
class CUTLASSCodeCache:
    @dataclasses.dataclass
    class CacheEntry:
        input_path: str
        output_path: str
        error_json: str | None = None
    cache: dict[str, CacheEntry] = {}
    aot_kernels_o: list[str] = []
    _SOURCE_CODE_SUFFIX: str = ''
    _BACKEND: str = ''
    _COMPILE_ERROR: type[exc.CppCompileError] = ...
    @classmethod
    def cache_clear(cls) -> None: ...
    @staticmethod
    @lru_cache(maxsize=4)
    def get_kernel_binary_remote_cache(
        caching_enabled: bool,
        caching_available: bool,
    ) -> Any | None: ...
    @classmethod
    def _use_re_build(cls) -> bool: ...
    @classmethod
    def _compile_command(
        cls,
        src_files: list[str],
        dst_file: str,
        dst_file_ext: str,
        extra_args: list[str] | None = None,
    ) -> str: ...
    @classmethod
    def _source_code_extra(cls) -> str: ...
    @classmethod
    @lru_cache(None)
    def write(cls, source_code: str, dst_file_ext: str) -> tuple[str, str]: ...
    @classmethod
    def compile(
        cls,
        source_code: str,
        dst_file_ext: str,
        extra_args: list[str] | None = None,
    ) -> tuple[str, str, str]: ...
    @classmethod
    def load(cls, source_code: str, dst_file_ext: str) -> tuple[DLLWrapper, str, str]: ...
    @classmethod
    def _record_compile_error(
        cls,
        error_str: str,
        key_with_ext: str,
        cmd_parts: list[str],
        input_path: str,
        output_path: str,
        binary_remote_cache: Any = None,
    ) -> None: ...
@clear_on_fresh_cache
class CUDACodeCache(CUTLASSCodeCache):
    _SOURCE_CODE_SUFFIX: str = ...
    _BACKEND: str = ...
    @classmethod
    def _use_re_build(cls) -> bool: ...
    @classmethod
    def _compile_command(
        cls,
        src_files: list[str],
        dst_file: str,
        dst_file_ext: str,
        extra_args: list[str] | None = None,
    ) -> str: ...
    @classmethod
    def _source_code_extra(cls) -> str: ...
@clear_on_fresh_cache
class XPUCodeCache(CUTLASSCodeCache):
    _SOURCE_CODE_SUFFIX: str = ...
    _BACKEND: str = ...
    _COMPILE_ERROR: type[exc.CppCompileError] = ...
    dll_cache: dict[str, DLLWrapper] = {}
    @classmethod
    def cache_clear(cls) -> None: ...
    @classmethod
    def _use_re_build(cls) -> bool: ...
    @classmethod
    def _compile_command(
        cls,
        src_files: list[str],
        dst_file: str,
        dst_file_ext: str,
        extra_args: list[str] | None = None,
    ) -> str: ...
    @classmethod
    def _source_code_extra(cls) -> str: ...
    @classmethod
    def load(cls, source_code: str, dst_file_ext: str) -> tuple[DLLWrapper, str, str]: ...
@clear_on_fresh_cache
class ROCmCodeCache:
    @dataclasses.dataclass
    class CacheEntry:
        input_path: str
        output_path: str
    cache: dict[str, CacheEntry] = {}
    aot_kernels_o: list[str] = []
    _SOURCE_CODE_SUFFIX: str = ...
    _logged_compiler_version: bool = ...
    @staticmethod
    def cache_clear() -> None: ...
    @classmethod
    def write(cls, source_code: str, dst_file_ext: str) -> tuple[str, str]: ...
    @classmethod
    def compile(
        cls,
        source_code: str,
        dst_file_ext: str,
        extra_args: list[str] | None = None,
    ) -> tuple[str, str, str]: ...
    @classmethod
    def load(cls, source_code: str, dst_file_ext: str) -> tuple[DLLWrapper, str, str]: ...
class CodeCacheFuture:
    def result(self, timeout: float | None = None) -> Callable[..., Any]: ...
class LambdaFuture(CodeCacheFuture):
    def __init__(
        self,
        result_fn: Callable[..., Any],
        future: Future[Any] | None = None,
    ) -> None: ...
    def result(self, timeout: float | None = None) -> Callable[..., Any]: ...
    result_fn: Callable[..., Any]
    future: Future[Any] | None
class StaticAutotunerFuture(CodeCacheFuture):
    def __init__(self, static_autotuner: CachingAutotuner) -> None: ...
    def result(self, timeout: float | None = None) -> CachingAutotuner: ...  # type: ignore[override]
    static_autotuner: CachingAutotuner
    reload_kernel_from_src: Callable[[], Any] | None
