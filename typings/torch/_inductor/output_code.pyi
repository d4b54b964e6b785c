# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._inductor.metrics
import torch.fx
import torch.nn
from logging import Logger
from torch.fx.graph_module import GraphModule
import dataclasses
from typing import Any, cast, Protocol, TypeAlias
import torch
from torch._guards import CompileContext
from torch._inductor.cudagraph_utils import BoxedDeviceIndex, CudagraphCachedInfo
from torch._inductor.utils import BoxedBool, GraphPartitionMap, InputType
from torch.utils._ordered_set import OrderedSet
from collections import Counter
from collections.abc import Callable, Sequence
from torch._inductor import metrics
from torch._inductor.graph import GraphLowering
from torch._library.fake_class_registry import FakeScriptObject
from torch.export.pt2_archive._package_weights import Weights
from torch._inductor.compile_fx import _CompileFxKwargs
from torch._inductor.triton_bundler import TritonBundle
_BoxedCallable: TypeAlias = Callable[[Sequence[InputType]], object]
class CompiledFnRunner(Protocol):
    partitions: list[Callable[..., Any]]
    def recursively_apply_fns(self, fns: Sequence[Callable[..., Any]]) -> None: ...
log: Logger
@dataclasses.dataclass
class OutputCode:
    _fx_graph_cache_key: str | None = dataclasses.field(default=None, init=False)
    _fx_graph_cache_debug_lines: list[str] | None = dataclasses.field(default=None, init=False)
    _time_taken_ns: int | None = dataclasses.field(default=None, init=False)
    def __call__(self, inputs: Sequence[Any]) -> Any: ...
    def prepare_for_serialization(self) -> None: ...
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
    def set_triton_bundle(self, triton_bundle: Any) -> None: ...
_StrideExprStr: TypeAlias = str
def get_expanded_dims(t: torch.Tensor) -> list[int]: ...
def index_expanded_dims(t: torch.Tensor, expanded_dims: list[int]) -> torch.Tensor: ...
def copy_strided_storage_(dst: torch.Tensor, src: torch.Tensor) -> None: ...
def maybe_handle_backward_generation(
    compiled_graph: CompiledFxGraph,
    boxed_forward_device_index: BoxedDeviceIndex | None,
) -> None: ...
def prepare_cudagraph_post_compile(
    compiled_graph: CompiledFxGraph,
    example_inputs: Sequence[InputType],
    boxed_forward_device_index: BoxedDeviceIndex | None,
) -> None: ...
def cudagraph_post_compile(
    example_inputs: Sequence[InputType],
    compiled_graph: CompiledFxGraph,
    cudagraphs: BoxedBool,
    constants: dict[str, torch.Tensor | type],
    boxed_forward_device_index: BoxedDeviceIndex | None,
) -> None: ...
def cudagraph_partition_post_compile(
    example_inputs: Sequence[InputType],
    compiled_graph: CompiledFxGraph,
    cudagraphs: BoxedBool,
    constants: dict[str, torch.Tensor | type],
    boxed_forward_device_index: BoxedDeviceIndex | None,
) -> None: ...
def maybe_realign_inputs(
    ran_cudagraphs: BoxedBool,
    compiled_graph: CompiledFxGraph,
    inputs_to_check: Sequence[int],
    mutated_inputs_idxs: OrderedSet[int],
) -> None: ...
class CompiledFxGraphConstants:
    def unwrap(self, g: CompiledFxGraph) -> dict[str, torch.Tensor | type]: ...
class CompiledFxGraphConstantsWithGm(CompiledFxGraphConstants):
    def __init__(self, gm: torch.fx.GraphModule) -> None: ...
    def unwrap(self, g: CompiledFxGraph) -> dict[str, torch.Tensor | type]: ...
    gm: GraphModule
@dataclasses.dataclass
class CompiledFxGraph(OutputCode):
    current_callable: _BoxedCallable | None
    recursively_apply_fns: Callable[[Sequence[Callable[..., Any]]], None] | None
    compiled_fn_runner: CompiledFnRunner | None
    cache_key: str
    source_code: str = dataclasses.field()
    runnable_graph_str: str = dataclasses.field()
    inductor_post_grad_graph_str: str = dataclasses.field()
    cache_linemap: list[tuple[int, str]] | None
    device_types: OrderedSet[str]
    device_idxs: OrderedSet[int]
    mutated_inputs: OrderedSet[str]
    mutated_input_idxs: OrderedSet[int]
    constants: dict[str, torch.Tensor] | None
    frozen_param_names: dict[str, str]
    torchbind_constants: dict[str, torch._C.ScriptObject | FakeScriptObject]
    opaque_value_type_classes: dict[str, type]
    output_strides: list[tuple[_StrideExprStr, ...] | None] | None
    disabled_cudagraphs_reason: str | None
    metrics_deltas: metrics.CachedMetricsDeltas
    counter_deltas: Counter[str]
    guards_expr: str | None
    extern_libs_key: str | None
    inductor_provenance_mapping_str: str | None
    inductor_provenance_stack_traces_str: str | None
    kernel_free_cudagraph: bool
    cudagraph_info: CudagraphCachedInfo | None
    partition_maps: list[GraphPartitionMap] | None
    compile_region_name: str | None
    fx_kwargs: _CompileFxKwargs
    inputs_to_check: Sequence[int]
    _boxed_call: bool | None = None
    _triton_bundle: TritonBundle | None = None
    _wrap_compiled_regions: bool = False
    _defers_input_alignment: bool = False
    _compile_context: CompileContext | None = dataclasses.field(default=None, init=False)
    _original_gm: torch.fx.GraphModule | None = None
    _serialized_original_gm: bytes | None = None
    def __init__(
        self,
        current_callable: _BoxedCallable | None,
        graph: GraphLowering,
        gm: torch.fx.GraphModule,
        output_strides: list[tuple[_StrideExprStr, ...] | None],
        disabled_cudagraphs_reason: str | None,
        metrics_deltas: metrics.CachedMetricsDeltas,
        counter_deltas: Counter[str],
        cudagraphs: BoxedBool,
        example_inputs: Sequence[InputType],
        static_input_idxs: Sequence[int],
        compile_region_name: str | None,
        fx_kwargs: _CompileFxKwargs,
        inputs_to_check: Sequence[int],
        runnable_graph_str: str,
        inductor_post_grad_graph_str: str,
        compiled_fn_runner: CompiledFnRunner | None = None,
        inductor_provenance_mapping_str: str | None = None,
        inductor_provenance_stack_traces_str: str | None = None,
    ) -> None: ...
    def __del__(self) -> None: ...
    def _set_compile_context_for_autotune_cache(self) -> None: ...
    def __call__(self, inputs: Sequence[Any]) -> Any: ...
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
    def set_triton_bundle(self, triton_bundle: Any) -> None: ...
    def prepare_for_serialization(self) -> None: ...
    def write_to_disk(self) -> str: ...
    def after_deserialization(self, constants: CompiledFxGraphConstants) -> str: ...
@dataclasses.dataclass
class CompiledAOTI(OutputCode):
    filename: str | list[str | Weights] | torch.fx.GraphModule
    device_type: str
    current_callable: Callable[..., Any] | None = None
    _cached_files: dict[str, bytes] = dataclasses.field(default_factory=dict)
    def __post_init__(self) -> None: ...
    def __call__(self, inputs: Sequence[Any]) -> Any: ...
    def prepare_for_serialization(self) -> None: ...
    def __getstate__(self) -> Any: ...
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
    def set_triton_bundle(self, triton_bundle: Any) -> None: ...
    _boxed_call = cast(bool, ...)
@dataclasses.dataclass
class MockFXGraphCacheOutput(OutputCode):
    gm: Any = None
    def __post_init__(self) -> None: ...
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
    def __call__(self, inputs: Sequence[Any]) -> Any: ...
    def set_triton_bundle(self, triton_bundle: Any) -> None: ...
    _boxed_call = cast(bool, ...)
@dataclasses.dataclass
class RegionalOutputCode(OutputCode):
    _serialized_graph_module: bytes | None = None
    _graph_module: torch.nn.Module | None = None
    _ops_filter: Callable[[str], bool] | None = None
    def __init__(
        self,
        graph_module: torch.fx.GraphModule,
        ops_filter: Callable[[str], bool] = ...,
        node_metadata_key_filter: Callable[[str], bool] | None = ...,
    ) -> None: ...
    def __call__(self, inputs: list[Any]) -> Any: ...  # type: ignore[override]
    @property
    def graph(self) -> Any: ...
    def _unwrap_graph_module(
        self,
    ) -> tuple[list[tuple[Callable[..., Any], dict[str, Any]]], torch.fx.GraphModule]: ...
    def post_compile(
        self,
        example_inputs: Sequence[InputType],
        constants: CompiledFxGraphConstants,
        graph_kwargs: _CompileFxKwargs,
    ) -> None: ...
    def set_triton_bundle(self, triton_bundle: Any) -> None: ...
    def prepare_for_serialization(self) -> None: ...
    _serialized_wrappers = cast(list[Any], ...)
    _boxed_call = cast(bool, ...)
    _inner_boxed_call = cast(bool, ...)
    _node_metadata_key_filter = cast(Callable[[str], bool] | None, ...)
