# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo
import torch._dynamo.utils
import torch.fx
from logging import Logger
from torch._C import dtype
import contextlib
import functools
from typing import Any
from typing_extensions import override
import torch
from torch._inductor.codecache import FxGraphCachePickler, FxGraphHashDetails, GuardedCache
from torch._inductor.output_code import OutputCode
from torch.compiler._cache import CacheArtifact, CacheArtifactFactory
from torch.fx.node import Node
from torch._functorch._aot_autograd.aot_autograd_result import (
    GenericAOTAutogradResult,
    SerializedGraphModule,
)
from torch._functorch._aot_autograd.runtime_wrappers import CompilerWrapper, SubclassMeta
from torch._functorch._aot_autograd.schemas import (
    ActInputPaths,
    AOTAutogradCacheInfo,
    AOTConfig,
    CacheableAOTConfig,
    ViewAndMutationMeta,
)
from collections.abc import Callable, Generator, Sequence
from torch._inductor.compile_fx import _CompileFxKwargs, CompilerConfigExtra
from torch._inductor.remote_cache import JsonDataTy, RemoteCache
log: Logger
class BypassAOTAutogradCache(Exception): ...
class FXGraphCacheMiss(BypassAOTAutogradCache): ...
def should_use_remote_autograd_cache() -> bool: ...
def should_use_local_autograd_cache() -> bool: ...
def should_bundle_autograd_cache() -> bool: ...
def check_node_safe(node: Node) -> None: ...
def check_cacheable(gm: torch.fx.GraphModule) -> None: ...
def _get_context_fn_cache_hash(context_fn: Callable[..., Any]) -> str | None: ...
def _iter_graph_modules(
    gm: torch.fx.GraphModule,
) -> Generator[torch.fx.GraphModule, None, None]: ...
def _collect_context_fn_hashes(gm: torch.fx.GraphModule) -> list[str]: ...
def _collect_wrapped_user_cache_hashes(gm: torch.fx.GraphModule) -> list[str]: ...
def _collect_saved_tensors_hooks_fx_wrap_cache_hashes(
    gm: torch.fx.GraphModule,
) -> tuple[list[str], list[str]]: ...
def _get_custom_estimator_solver_uuids(
    autograd_config: Any,
) -> tuple[object | None, object | None]: ...
class AOTAutogradCacheDetails(FxGraphHashDetails):
    def _iter_triton_kernels_from_node(self, node: Node) -> Generator[Any, None, None]: ...
    def get_triton_source_codes_from_gm(self, gm: torch.fx.GraphModule) -> list[str]: ...
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[Any],
        aot_config: AOTConfig,
        fx_config: _CompileFxKwargs,
        act_input_paths: ActInputPaths = (),
    ) -> None: ...
    def _record_runtime_state(self, gm: torch.fx.GraphModule) -> None: ...
    def _init_fx_graph_hash_details(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: Sequence[Any],
        fx_config: _CompileFxKwargs,
    ) -> None: ...
    aot_config: AOTConfig
    act_input_paths: tuple[tuple[int, tuple[str, ...]], ...]
    saved_tensors_hooks_fx_wrap_cache_hashes: tuple[list[str], list[str]]
    sac_context_fn_hashes: list[str]
    region_activation_memory_budget: float | None
    custom_estimator_solver_uuids: tuple[object | None, object | None]
    grad_enabled: bool
    autocast_state: dict[str, dtype]
    deterministic_algorithms: bool
    autograd_config: bytes
    triton_kernel_source_codes: list[str]
class AOTAutogradCachePickler(FxGraphCachePickler):
    def __init__(
        self,
        gm: torch.fx.GraphModule,
        symint_name_map: dict[str, str] | None = None,
        graph_symint_names: set[str] | None = None,
    ) -> None: ...
    def _reduce_symint(self, s: torch.SymInt) -> tuple[Callable[..., Any], tuple[Any, ...]]: ...
    def reducer_override(self, obj: Any) -> Any: ...
    @staticmethod
    def _format_global_for_cache_key(name: str, obj: Any) -> str: ...
    def _reduce_graph_module_for_cache_key(
        self,
        gm: torch.fx.GraphModule,
    ) -> tuple[Callable[..., Any], tuple[Any, ...]]: ...
    def _hash_bytes_for_cache(self, data: bytes) -> str: ...
    def _hash_pickled_value_for_cache(self, value: Any) -> str: ...
    def _stable_hash_for_cache_value(self, obj: Any) -> str: ...
    def _reduce_tensor_subclass(
        self,
        tensor: torch.Tensor,
    ) -> tuple[Callable[..., Any], tuple[Any]]: ...
    def _collect_inner_tensor_hashes(
        self,
        tensor: torch.Tensor,
        inner_tensor_names: Sequence[str],
    ) -> dict[str, str]: ...
    def _stabilize_tensor_subclass_metadata(self, obj: Any) -> Any: ...
    def _default_stable_hash_for_caching(self, tensor: torch.Tensor) -> str: ...
    def _reduce_aot_config(
        self,
        aot_config: AOTConfig,
    ) -> tuple[Callable[..., Any], tuple[Any, ...]]: ...
    def _reduce_tensor(self, t: torch.Tensor) -> tuple[Callable[..., Any], tuple[Any]]: ...
    _symint_name_map: dict[str, str]
    _graph_symint_names: set[str]
@contextlib.contextmanager
def normalize_placeholder_names(gm: torch.fx.GraphModule) -> Generator[None, None, None]: ...
def create_fx_config(
    compiler_config_extra: CompilerConfigExtra | None = None,
    compile_region_name: str | None = None,
) -> _CompileFxKwargs: ...
def _check_triton_cache_version() -> None: ...
def _get_debug_lines_for_cache_key(
    pickler: AOTAutogradCachePickler,
    details: AOTAutogradCacheDetails,
    key: str,
) -> list[str]: ...
def autograd_cache_key(
    mod: torch.fx.GraphModule | torch._dynamo.utils.GmWrapper,
    example_inputs: Sequence[Any],
    config: AOTConfig,
    compiler_config_extra: CompilerConfigExtra | None = None,
    act_input_paths: ActInputPaths = (),
) -> tuple[str, list[str]]: ...
@contextlib.contextmanager
def sanitize_gm_for_cache(gm: torch.fx.GraphModule) -> Generator[None, None, None]: ...
@CacheArtifactFactory.register
class AOTAutogradCacheArtifact(CacheArtifact):
    @override
    def populate_cache(self) -> None: ...
    @override
    @staticmethod
    def type() -> str: ...
class AOTAutogradCache(GuardedCache[GenericAOTAutogradResult[Any, Any]]):
    @staticmethod
    def clear() -> None: ...
    @staticmethod
    def try_load(
        mod: torch.fx.GraphModule | torch._dynamo.utils.GmWrapper,
        args: list[Any],
        aot_config: AOTConfig,
        compiler_config_extra: CompilerConfigExtra | None,
        local: bool,
        remote: bool,
        act_input_paths: ActInputPaths = (),
        compile_region_name: str | None = None,
    ) -> tuple[Callable[..., Any] | None, AOTConfig]: ...
    @classmethod
    def generate_guards_expression(
        cls: type[AOTAutogradCache],
        cache_info: AOTAutogradCacheInfo,
    ) -> str | None: ...
    @classmethod
    def _get_tmp_dir(cls: type[AOTAutogradCache]) -> str: ...
    @classmethod
    def _get_tmp_dir_for_key(cls: type[AOTAutogradCache], _key: str) -> str: ...
    @classmethod
    def _record_result(
        cls: type[AOTAutogradCache],
        key: str,
        local_hit: bool,
        local_miss: bool,
        remote_hit: bool,
        remote_miss: bool,
    ) -> None: ...
    @staticmethod
    def evaluate_guards(guard_expr: str, hints: list[int] | list[torch.SymInt]) -> bool: ...
    @staticmethod
    def _lookup(
        key: str,
        local: bool,
        remote: bool,
        args: list[Any],
        cache_info: dict[str, Any],
        aot_config: AOTConfig | None,
    ) -> tuple[GenericAOTAutogradResult[Any, Any], bytes] | None: ...
    @staticmethod
    def _write_to_local_cache(key: str, content: bytes) -> None: ...
    @staticmethod
    def _find_unpicklable_field(entry: GenericAOTAutogradResult[Any, Any]) -> str | None: ...
    @staticmethod
    def _pickle_entry(entry: GenericAOTAutogradResult[Any, Any], remote: bool) -> bytes | None: ...
    @staticmethod
    def _handle_save_error(e: Exception, remote: bool, is_bypass: bool) -> None: ...
    @staticmethod
    def save(key: str, entry: GenericAOTAutogradResult[Any, Any], remote: bool) -> None: ...
    @staticmethod
    @functools.cache
    def get_remote_cache() -> RemoteCache[JsonDataTy] | None: ...
    @staticmethod
    def make_entry(
        compiled_fw_func: OutputCode,
        compiled_bw_func: OutputCode | None,
        aot_joint_graph_str: str | None,
        aot_forward_graph_str: str | None,
        aot_backward_graph_str: str | None,
        runtime_metadata: ViewAndMutationMeta,
        dispatch_wrappers: list[CompilerWrapper],
        maybe_subclass_meta: SubclassMeta | None,
        num_fw_outs_saved_for_bw: int | None,
        indices_of_inps_to_detach: list[int],
        forward_time_taken_ns: int,
        backward_time_taken_ns: int,
        sanitized_aot_config: CacheableAOTConfig,
        guards_expr: str | None,
        backward_state_indices: list[int] | None,
        num_symints_saved_for_bw: int | None,
        serialized_bw_module: SerializedGraphModule | None,
        min_cut_info_str: str | None,
    ) -> GenericAOTAutogradResult[Any, Any]: ...
