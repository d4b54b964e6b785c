# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses
from logging import Logger
import contextlib
import enum
import functools
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar
from typing_extensions import override, ParamSpec, Protocol, TypedDict, Unpack
import torch._inductor.async_compile
import torch.fx
from torch._dynamo.utils import GmWrapper
from torch._inductor.cudagraph_utils import BoxedDeviceIndex, PlaceholderInfo
from torch._inductor.output_code import OutputCode
from torch._inductor.utils import BoxedBool, InputType
from torch.fx import GraphModule
from torch._inductor.graph import GraphLowering
from collections.abc import Callable, Generator, Sequence
from torch._ops import OpOverload
from torch.export.pt2_archive._package_weights import Weights
from torch._inductor.ir import ExternKernelNode
_P = ParamSpec('_P')
_T = TypeVar('_T')
def time_and_log(attr: str) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def log_optimus_to_scuba(*args: object, **kwargs: object) -> None: ...
from torch._functorch._aot_autograd.schemas import GraphSignature
CompileFxOutput = Callable[[list[object]], Sequence[torch.Tensor]] | str | list[str] | Weights
class FxCompileMode(enum.Enum):
    NORMAL = 0
    SERIALIZE = 1
    SUBPROCESS = 2
@dataclass
class FxCompileConfig:
    mode: FxCompileMode
    use_async: bool
    use_progressive: bool
def _fx_compile_mode_default() -> FxCompileConfig: ...
def _get_progression_configs() -> list[dict[str, Any]]: ...
_fx_compile_config: FxCompileConfig
fx_compile_mode: FxCompileMode
fx_compile_async: bool
fx_compile_progressive: bool
log: Logger
perf_hint_log: Logger
pre_grad_graphs_log: Logger
post_grad_graphs_log: Logger
static_inputs_log: Logger
inductor_metrics_log: Logger
def get_static_input_idxs(num_fixed: int) -> list[int]: ...
def record_original_output_strides(gm: GraphModule) -> None: ...
def _recursive_record_original_output_strides(gm: GraphModule) -> None: ...
def _recursive_record_user_visible_output_idxs(gm: GraphModule) -> None: ...
def _cudagraph_trees_clone_live_user_outputs() -> bool: ...
@functools.lru_cache(None)
def _step_logger() -> Callable[..., None]: ...
@functools.cache
def _warn_tf32_disabled() -> None: ...
def _resolve_name_collision(mod: GraphModule, gm: GraphModule) -> None: ...
def _unlift_graph(
    mod: GraphModule,
    gm: GraphModule,
    graph_signature: GraphSignature,
) -> GraphModule: ...
def _get_subgraph_names(
    gm: GraphModule,
    skip_invoke_subgraph: bool = False,
) -> Generator[str, None, None]: ...
def _get_nested_region_inductor_config_patches(gm: GraphModule) -> dict[str, Any] | None: ...
def _patch_nested_region_inductor_config(gm: GraphModule) -> AbstractContextManager[None]: ...
def _propagate_invoke_subgraph_nested_region_config(gm: GraphModule) -> None: ...
def _recursive_pre_grad_passes(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
) -> GraphModule: ...
def _recursive_joint_graph_passes(
    gm: GraphModule,
    skip_invoke_subgraph: bool = False,
    input_device: torch.device | None = None,
) -> GraphModule: ...
def _recursive_post_grad_passes(gm: GraphModule, is_inference: bool = False) -> None: ...
def split_const_gm(
    gm: GraphModule,
    skip_constructor: bool = True,
    lifted_constant_names: list[str] | None = None,
    skip_folding_node_fn: Callable[[torch.fx.Node], bool] | None = None,
) -> tuple[GraphModule, dict[str, int]]: ...
def is_tf32_warning_applicable(gm: GraphModule) -> bool: ...
def maybe_disable_comprehensive_padding(
    example_inputs: Sequence[InputType],
) -> AbstractContextManager[None, None]: ...
def maybe_disable_graph_partition(
    cpp_wrapper: bool,
    aot_mode: bool,
) -> AbstractContextManager[None, None]: ...
def fake_tensor_prop(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
    force_allow_non_fake_inputs: bool = False,
) -> torch._subclasses.FakeTensorMode: ...
def get_patched_config_dict(
    config_patches: str | dict[str, Any] | None = None,
) -> dict[str, Any]: ...
@contextlib.contextmanager
def with_fresh_cache_if_config() -> Generator[None, None, None]: ...
class _CompileFxKwargs(TypedDict, total=False):
    cudagraphs: BoxedBool | None
    static_input_idxs: Sequence[int]
    is_backward: bool
    graph_id: int | None
    cpp_wrapper: bool
    aot_mode: bool
    is_inference: bool
    layout_opt: bool | None
    extern_node_serializer: Callable[[list[ExternKernelNode]], Any] | None
    boxed_forward_device_index: BoxedDeviceIndex | None
    fx_wrapper: bool
    get_decomp_fn: Callable[..., dict[Any, Callable[..., Any]]]
class _CompileFxCallable(Protocol):
    def __call__(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        compile_region_name: str | None = None,
        **kwargs: Unpack[_CompileFxKwargs],
    ) -> OutputCode: ...
def compile_fx_inner(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
    compile_region_name: str | None = None,
    **kwargs: Unpack[_CompileFxKwargs],
) -> OutputCode: ...
@time_and_log(attr='compilation time (in seconds)')
def _compile_fx_inner(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
    compile_region_name: str | None = None,
    **graph_kwargs: Unpack[_CompileFxKwargs],
) -> OutputCode: ...
class _FxCompileStat:
    codegen_and_compile: int = 0
    def __repr__(self) -> str: ...
class FxCompile(ABC):
    _compile_stats: dict[type[FxCompile], _FxCompileStat] = ...
    compile_region_name: str | None = None
    @abstractmethod
    def codegen_and_compile(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        inputs_to_check: Sequence[int],
        graph_kwargs: _CompileFxKwargs,
    ) -> OutputCode: ...
    @classmethod
    def _reset_stats(cls) -> None: ...
class _InProcessFxCompile(FxCompile):
    @override
    def codegen_and_compile(
        self,
        gm: GraphModule,
        example_inputs: Sequence[InputType],
        inputs_to_check: Sequence[int],
        graph_kwargs: _CompileFxKwargs,
    ) -> OutputCode: ...
def fx_codegen_and_compile(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
    inputs_to_check: Sequence[int],
    compile_region_name: str | None = None,
    **graph_kwargs: Unpack[_CompileFxKwargs],
) -> OutputCode: ...
def get_input_idxs_to_check(
    inputs: Sequence[InputType],
    static_input_idxs: Sequence[int],
) -> Sequence[int]: ...
def cudagraphify(
    model: Callable[..., Any],
    static_input_idxs: Sequence[int] = (),
    *,
    device_index: int,
    stack_traces: list[str | None],
    is_backward: bool,
    is_inference: bool,
    constants: tuple[torch.Tensor, ...] = (),
    placeholders: Sequence[PlaceholderInfo] = (),
    mutated_input_idxs: tuple[int, ...] = (),
    kernel_free_cudagraph: bool = False,
    user_visible_output_idxs: tuple[int, ...] = (),
) -> Callable[..., Any]: ...
def static_input(x: torch.Tensor) -> torch.Tensor: ...
def index_expanded_dims_and_copy_(
    dst: torch.Tensor,
    src: torch.Tensor,
    expanded_dims: list[int],
) -> None: ...
def cudagraphify_impl(
    model: Callable[..., Any],
    inputs: list[torch.Tensor],
    static_input_idxs: Sequence[int] = (),
    *,
    kernel_free_cudagraph: bool = False,
) -> Callable[[list[InputType]], Any]: ...
def compile_fx_aot(
    model_: GraphModule,
    example_inputs_: list[InputType],
    inner_compile: _CompileFxCallable = ...,
    config_patches: dict[str, Any] | None = None,
) -> list[str | Weights] | str | GraphModule: ...
_graph_counter: count[int]
def fw_compiler_freezing(
    aot_autograd_model: GraphModule,
    aot_example_inputs: Sequence[InputType],
    dynamo_model: GraphModule,
    num_example_inputs: int,
    inner_compile: Callable[..., Any],
    cudagraphs: BoxedBool,
    graph_id: int,
    forward_device: BoxedDeviceIndex,
) -> Callable[[list[object]], Sequence[torch.Tensor]]: ...
def get_cpp_wrapper_config(log_cudagraph_skip: bool = True) -> dict[str, object]: ...
def get_cuda_device_context(gm: torch.fx.GraphModule) -> AbstractContextManager[None]: ...
def partition_fn(
    gm: GraphModule,
    joint_inputs: Sequence[object],
    *,
    partitioner_fn_override: Callable[..., Any] | None = None,
    **kwargs: object,
) -> tuple[GraphModule, GraphModule]: ...
def get_num_model_outputs(model: GraphModule) -> int: ...
def cudagraph_annotation_context(
    cudagraphs: BoxedBool,
) -> contextlib.AbstractContextManager[None]: ...
@dataclass(frozen=True)
class CompilerConfigExtra:
    cudagraphs: BoxedBool
    graph_id: int
    forward_device: BoxedDeviceIndex
    forward_is_partitioned: BoxedBool
    cudagraphs_bwd_override: bool | None = None
def create_compiler_config_extra(gm: GraphModule | GmWrapper) -> CompilerConfigExtra: ...
def compile_fx_forward(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
    num_orig_model_outputs: int,
    num_example_inputs: int,
    compiler_config_extra: CompilerConfigExtra,
    inner_compile: Callable[..., OutputCode] = ...,
    is_inference: bool = False,
) -> OutputCode: ...
def compile_fx_backward(
    gm: GraphModule,
    example_inputs: Sequence[InputType],
    compiler_config_extra: CompilerConfigExtra,
    inner_compile: Callable[..., OutputCode] = ...,
) -> OutputCode: ...
def run_pre_grad_passes(
    model_: GraphModule,
    example_inputs_: Sequence[InputType],
) -> GraphModule: ...
@dataclass(frozen=True)
class _ConstantDecompTable(Generic[_P, _T]):
    table: dict[OpOverload, Callable[_P, _T]]
    def __call__(self) -> dict[OpOverload, Callable[_P, _T]]: ...
def compile_fx(
    model_: GraphModule,
    example_inputs_: Sequence[InputType],
    inner_compile: Callable[..., OutputCode] = ...,
    config_patches: dict[str, Any] | None = None,
    decompositions: dict[OpOverload, Callable[..., Any]] | None = None,
    ignore_shape_env: bool = False,
    compile_region_name: str | None = None,
) -> CompileFxOutput: ...
def _extract_inputs_from_exported_gm(
    gm: GraphModule,
    example_inputs_: Sequence[InputType],
) -> Sequence[InputType]: ...
def _maybe_wrap_and_compile_fx_main(
    model_: GraphModule,
    example_inputs_: Sequence[InputType],
    inner_compile: Callable[..., OutputCode],
    ignore_shape_env: bool,
    *,
    get_decomp_fn: Callable[..., dict[Any, Callable[..., Any]]] = ...,
    compile_region_name: str | None = None,
) -> CompileFxOutput: ...
def _compile_fx_main(
    model_: GraphModule,
    example_inputs_: Sequence[InputType],
    inner_compile: Callable[..., OutputCode],
    ignore_shape_env: bool,
    *,
    get_decomp_fn: Callable[..., dict[Any, Callable[..., Any]]] = ...,
    compile_region_name: str | None = None,
) -> CompileFxOutput: ...
def graph_returns_tuple(gm: GraphModule) -> bool: ...
def make_graph_return_tuple(
    gm: GraphModule,
    inputs: Sequence[InputType],
    compile_gm: Callable[..., Any],
) -> Callable[..., Any]: ...
def handle_dynamo_export_graph(
    gm: GraphModule,
    inputs: Sequence[InputType],
    compile_gm: Callable[..., Any],
) -> Callable[..., Any]: ...
def _check_triton_bf16_support(graph: GraphLowering) -> None: ...
def _aoti_flatten_inputs(
    gm: torch.fx.GraphModule,
    args: list[Any] | tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    *,
    options: dict[str, Any] | None = None,
) -> tuple[list[Any], dict[str, Any]]: ...
def autograd_cache_key(
    graph: Any,
    example_inputs: Any,
    ignore_shape_env: bool,
    decompositions: Any = None,
) -> tuple[str, list[str]]: ...
