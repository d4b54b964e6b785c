# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from abc import ABCMeta
from logging import Logger
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast, Generic, TypeVar
import torch
from torch._dynamo.precompile_context import BackendCacheArtifact
from torch._inductor.output_code import CompiledFxGraph, CompiledFxGraphConstants, OutputCode
from torch._functorch._aot_autograd.runtime_wrappers import CompilerWrapper, SubclassMeta
from torch._functorch._aot_autograd.schemas import AOTConfig
from torch._inductor.compile_fx import _CompileFxKwargs
from torch._functorch._aot_autograd.schemas import CacheableAOTConfig, ViewAndMutationMeta
log: Logger
aot_graphs_log: Logger
TOut = TypeVar('TOut', bound=OutputCode)
class InductorOutput(ABC, Generic[TOut]):
    @abstractmethod
    def pre_save(self) -> None: ...
    @abstractmethod
    def load(self, example_inputs: Sequence[Any]) -> TOut: ...
    @abstractmethod
    def post_compile(self, result: TOut, fx_config: _CompileFxKwargs) -> TOut: ...
TOutputCode = TypeVar('TOutputCode', bound=OutputCode)
@dataclass
class BundledOutputCodeLoadable(InductorOutput[TOutputCode], Generic[TOutputCode]):
    result: TOutputCode
    def pre_save(self) -> None: ...
    def load(self, example_inputs: Sequence[Any]) -> TOutputCode: ...
    def post_compile(self, result: TOutputCode, fx_config: _CompileFxKwargs) -> TOutputCode: ...
    example_inputs = cast(Sequence[Any], ...)
CompiledFxGraphLoadable: type[BundledOutputCodeLoadable[CompiledFxGraph]]
@dataclass
class FxGraphCacheLoadable(InductorOutput[CompiledFxGraph]):
    fx_graph_cache_info: tuple[str, list[str]]
    fx_graph_guard_expr: str | None
    def pre_save(self) -> None: ...
    def _is_backward(self) -> bool: ...
    def load(self, example_inputs: Sequence[Any]) -> CompiledFxGraph: ...
    def post_compile(
        self,
        result: CompiledFxGraph,
        fx_config: _CompileFxKwargs,
    ) -> CompiledFxGraph: ...
    example_inputs = cast(Sequence[Any], ...)
    constants = cast(CompiledFxGraphConstants, ...)
@dataclass
class CompiledForward(FxGraphCacheLoadable):
    def _is_backward(self) -> bool: ...
@dataclass
class GenericCompiledBackward(InductorOutput[TOut], metaclass=ABCMeta):
    backward_state_indices: list[int]
    num_symints_saved_for_bw_: int
    def post_compile(self, result: TOut, fx_config: _CompileFxKwargs) -> TOut: ...
@dataclass
class CompiledBackward(GenericCompiledBackward[CompiledFxGraph], FxGraphCacheLoadable):
    def _is_backward(self) -> bool: ...
@dataclass
class BundledCompiledForward(BundledOutputCodeLoadable[TOutputCode], Generic[TOutputCode]): ...
@dataclass
class BundledCompiledBackward(GenericCompiledBackward[TOutputCode], BundledOutputCodeLoadable[TOutputCode], Generic[TOutputCode]): ...
@dataclass
class SerializedGraphModule:
    fn: Callable[[dict[Any, Any], str], torch.nn.Module]
    args: tuple[Any, ...]
    def __init__(self, gm: torch.fx.GraphModule) -> None: ...
    def deserialize(self) -> torch.fx.GraphModule: ...
def serialize_graph_module(gm: torch.fx.GraphModule) -> SerializedGraphModule: ...
TForward = TypeVar('TForward', bound=InductorOutput[Any])
TBackward = TypeVar('TBackward', bound=GenericCompiledBackward[Any])
@dataclass
class GenericAOTAutogradResult(Generic[TForward, TBackward]):
    compiled_fw: TForward
    compiled_bw: TBackward | None
    aot_joint_graph_str: str | None
    aot_forward_graph_str: str | None
    aot_backward_graph_str: str | None
    min_cut_info_str: str | None
    runtime_metadata: ViewAndMutationMeta
    dispatch_wrappers: list[CompilerWrapper]
    maybe_subclass_meta: SubclassMeta | None
    num_fw_outs_saved_for_bw: int | None
    indices_of_inps_to_detach: list[int]
    forward_time_taken_ns: int
    backward_time_taken_ns: int
    sanitized_aot_config: CacheableAOTConfig
    guards_expr: str | None
    serialized_bw_module: SerializedGraphModule | None
    def pre_save(self) -> None: ...
    def _log_cached_graphs(self, aot_config: AOTConfig | CacheableAOTConfig) -> None: ...
    def _load_and_post_compile(
        self,
        args: list[torch.Tensor],
        fx_config: _CompileFxKwargs,
    ) -> tuple[Callable[..., Any], Callable[..., Any] | None, bool]: ...
    def _apply_runtime_wrappers(
        self,
        compiled_fw_func: Callable[..., Any],
        compiled_bw_func: Callable[..., Any] | None,
        needs_autograd: bool,
        aot_config: AOTConfig,
    ) -> Callable[..., Any]: ...
    def _check_guards(self, args: list[torch.Tensor]) -> None: ...
    def wrap_post_compile(
        self,
        args: list[torch.Tensor],
        aot_config: AOTConfig | CacheableAOTConfig,
        fx_config: _CompileFxKwargs,
    ) -> Callable[..., Any]: ...
class AOTAutogradResult(GenericAOTAutogradResult[CompiledForward, CompiledBackward]): ...
class BundledAOTAutogradResult(GenericAOTAutogradResult[BundledCompiledForward[TOutputCode], BundledCompiledBackward[TOutputCode]], Generic[TOutputCode]): ...
def deserialize_bundled_cache_entry(entry: BundledAOTAutogradResult[Any]) -> Callable[..., Any]: ...
@dataclass
class BundledAOTAutogradCacheArtifact(BackendCacheArtifact[Callable]):
    def after_deserialization(self) -> Callable[..., Any]: ...
