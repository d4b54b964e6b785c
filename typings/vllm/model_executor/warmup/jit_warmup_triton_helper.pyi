# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
import ast
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Generic, ParamSpec, Protocol, TypeVar, overload
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
CompileKeyT = TypeVar('CompileKeyT')
P = ParamSpec('P')
LaunchSpec = tuple[tuple[int, ...] | None, dict[str, Any]] | tuple[tuple[int, ...] | None, dict[str, Any], Any]
DispatchSpec = tuple[tuple[int, ...], dict[str, Any]] | tuple[tuple[int, ...], dict[str, Any], Any]
@dataclass(frozen=True, slots=True)
class _LaunchBindingPlan:
    input_targets: tuple[tuple[int, str], ...]
    stride_targets: tuple[tuple[str, str, int], ...]
@cache
def _launch_binding_plan(
    arg_names: tuple[str, ...],
    input_names: tuple[str, ...],
    launch_names: tuple[str, ...],
) -> _LaunchBindingPlan: ...
def triton_warmup_inputs(
    kernel: Any,
    *args: Any,
    grid: tuple[int, ...],
    pointer_dtypes: Mapping[Any, Iterable[str]] | Iterable[tuple[Any, Iterable[str]]] | None = None,
    **kwargs: Any,
) -> dict[str, Any]: ...
def triton_scalar_specialization_rep(value: int) -> int: ...
def triton_ptr_range(tensor: Any) -> int: ...
@dataclass(frozen=True, slots=True)
class TritonWarmupTensor:
    dtype: Any
    aligned: bool = True
    shape: tuple[int, ...] = (1,)
    strides: tuple[int, ...] | None = None
    init: Any = 0
    ptr_range_bytes: int = 0
    def data_ptr(self) -> int: ...
    def ptr_range(self) -> int: ...
    @property
    def device(self) -> Any: ...
    def stride(self, dim: int | None = None) -> int | tuple[int, ...]: ...
_shared_compile_pool: ContextVar[bool]
def compile_triton_warmup(compile_all: Callable[[], None], num_keys: int) -> None: ...
class VllmTritonJitKernel(VllmJitKernel[CompileKeyT], Generic[CompileKeyT]):
    kernel: Any
    _warming: bool = ...
    _warming_compile_key: CompileKeyT | None = None
    _run_autotune: bool = ...
    @abstractmethod
    def warmup_inputs(self, compile_key: CompileKeyT) -> dict[str, Any]: ...
    def compile(self, compile_key: CompileKeyT) -> None: ...
    @property
    def supports_parallel_compile(self) -> bool: ...
    def compile_many(self, compile_keys: Iterable[CompileKeyT]) -> None: ...
    @cached_property
    def _kernel_arg_names(self) -> tuple[str, ...]: ...
    def _prepare_launch_kwargs(
        self,
        input_names: tuple[str, ...],
        input_values: tuple[Any, ...],
        launch_kwargs: dict[str, Any],
    ) -> dict[str, Any]: ...
    def launch(self, launch_spec: LaunchSpec, inputs: Mapping[str, Any]) -> Any: ...
@dataclass(frozen=True, slots=True)
class TritonJitKey:
    jit_function_id: int
    jit_function_key: Hashable
    device: Hashable
    cache_key: Hashable
@dataclass(frozen=True, slots=True)
class TritonCompileKey:
    jit_keys: frozenset[TritonJitKey]
    inputs: tuple[tuple[str, Any], ...] = field()
def _triton_key_deriver(kernel: Any) -> Callable[[Mapping[str, Any]], set[TritonJitKey]]: ...
WarmupCases = Mapping[str, Any] | Iterable[Mapping[str, Any]]
class _AutomaticTritonJitKernel(VllmTritonJitKernel[TritonCompileKey], metaclass=ABCMeta):
    def warmup_inputs(self, compile_key: TritonCompileKey) -> dict[str, Any]: ...
    def _provider_cases(
        self,
        provider: Callable[..., WarmupCases],
        *args: Any,
        **kwargs: Any,
    ) -> Iterable[Mapping[str, Any]]: ...
def _is_autotuned(kernel: Any) -> bool: ...
def _triton_metadata_arg(value: Any) -> Any: ...
def _materialize_warmup_case(
    case: Mapping[str, Any],
    *,
    real: bool,
    mode: Any,
    cache: dict[TritonWarmupTensor, Any],
) -> dict[str, Any]: ...
class _DecoratedTritonJitKernel(_AutomaticTritonJitKernel):
    def __init__(
        self,
        kernel: Any,
        warmup_inputs: Callable[..., WarmupCases],
        dispatch: Callable[..., DispatchSpec] | None,
    ) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __getitem__(self, grid: tuple[int, ...]) -> Callable[..., Any]: ...
    def __getattr__(self, name: str) -> Any: ...
    def get_warmup_keys(
        self,
        *,
        vllm_config: Any | None = None,
        **kwargs: Any,
    ) -> list[TritonCompileKey]: ...
    _warmup_inputs_fn: Callable[..., WarmupCases]
    _dispatch_fn: Callable[..., DispatchSpec] | None
    _dispatch_arg_names: tuple[str, ...]
    _dispatch_defaults: dict[str, Any]
class TritonKernelDispatcher(Protocol[P]):
    __name__: str
    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Any: ...
    def register_warmup(self, *args: Any, **kwargs: Any) -> None: ...
    def get_warmup_keys(
        self,
        *,
        vllm_config: Any | None = None,
        **kwargs: Any,
    ) -> list[TritonCompileKey]: ...
    def compile(self, compile_key: TritonCompileKey) -> None: ...
@overload
def triton_kernel_dispatcher_with_warmup(
    *,
    warmup_inputs: Callable[..., WarmupCases],
    kernel: None = None,
) -> Callable[[Any], Any]: ...
@overload
def triton_kernel_dispatcher_with_warmup(
    *,
    warmup_inputs: Callable[..., WarmupCases],
    kernel: Any,
) -> Callable[[Callable[P, DispatchSpec]], TritonKernelDispatcher[P]]: ...
@dataclass(frozen=True, slots=True)
class TritonPointerInputVariant:
    alignments: tuple[tuple[str, bool], ...]
    @classmethod
    def from_alignment(cls, **aligned: bool) -> TritonPointerInputVariant: ...
    def is_aligned(self, name: str) -> bool: ...
    def pointer(
        self,
        name: str,
        dtype: Any,
        shape: tuple[int, ...] = (1,),
    ) -> TritonWarmupTensor: ...
def _leftmost_name(node: ast.AST) -> str | None: ...
def _pointer_arg_names(
    function_def: ast.FunctionDef,
    arg_names: tuple[str, ...],
) -> frozenset[str]: ...
