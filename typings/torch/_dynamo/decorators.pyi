# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from dataclasses import dataclass
from types import TracebackType
from typing import Any, overload, Protocol, TypeVar
from typing_extensions import ParamSpec
from torch._vendor.packaging.version import Version
from torch.utils._contextlib import _DecoratorContextManager
from torch._dynamo.eval_frame import DynamoStance, StanceStr
from torch._dynamo.external_utils import wrap_dunder_call_ctx_manager
_P = ParamSpec('_P')
_R = TypeVar('_R')
FuncType = Callable[..., Any]
F = TypeVar('F', bound=FuncType)
def run(fn: Callable[_P, _R] | None = None) -> Any: ...
def disable(fn: Any = None, recursive: Any = True, *, reason: Any = None, wrapping: Any = True): ...
_nonrecursive_disable_wrapper_code: Any
def skip(fn: Callable[_P, _R] | None = None) -> Callable[..., Any]: ...
class set_stance(_DecoratorContextManager):
    _dynamo_forbidden: bool = ...
    def __init__(
        self,
        stance: StanceStr = 'default',
        *,
        skip_guard_eval_unsafe: bool = False,
        force_backend: str | Callable[..., Any] | None = None,
    ) -> None: ...
    def __call__(self, fn: F) -> F: ...
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        traceback: TracebackType | None,
    ) -> None: ...
    def clone(self) -> set_stance: ...
    stance: DynamoStance
    prev: DynamoStance
def assume_constant_result(fn: Any): ...
def allow_in_graph(fn: Any) -> Any: ...
def _check_mutually_exclusive_decorators(fn: Callable[..., Any], decorator_name: str) -> None: ...
def nonstrict_trace(traceable_fn: Callable[_P, _R]) -> Callable[_P, _R]: ...
def _invoke_leaf_function_python(
    real_impl: Callable[..., Any],
    fake_impl: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    mutates_args: frozenset[str] | None = None,
    hook_fn: Callable[..., Any] | None = None,
    hook_fake_fn: Callable[..., Any] | None = None,
) -> Any: ...
@overload
def leaf_function(fn: Callable[_P, _R]) -> Callable[_P, _R]: ...
@overload
def leaf_function(*, mutates_args: set[str]) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def _disallow_in_graph_helper(throw_if_not_allowed: bool) -> Callable[..., Any]: ...
def disallow_in_graph(fn: Callable[..., Any]) -> Any: ...
@_disallow_in_graph_helper(throw_if_not_allowed=False)
def graph_break(msg: str = '') -> None: ...
@_disallow_in_graph_helper(throw_if_not_allowed=False)
def skip_frame(msg: str = '') -> None: ...
@_disallow_in_graph_helper(throw_if_not_allowed=False)
def step_unsupported(msg: str = '') -> None: ...
def forbid_in_graph(fn: Any) -> Any: ...
def substitute_in_graph(
    original_fn: Callable[_P, _R],
    *,
    can_constant_fold_through: bool = False,
    skip_signature_check: bool = False,
    is_embedded_type: bool = False,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def _apply_func_to_inner_tensors_of_same_dim(
    func: Callable[..., Any],
    t: object,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@dataclass(frozen=True, slots=True)
class _DimRange:
    dim: int
    min: int
    max: int
@forbid_in_graph
def mark_unbacked(
    t: Any,
    index: int | list[Any] | tuple[Any],
    hint_override: int | None = None,
    strict: bool = False,
    specialize_on: list[Any] | None = None,
    shape_id: str | None = None,
    min: int | None = None,
    max: int | None = None,
) -> None: ...
@forbid_in_graph
def mark_dynamic(
    t: Any,
    index: int | list[Any] | tuple[Any],
    *,
    hint_override: int | None = None,
    min: int | None = None,
    max: int | None = None,
    specialize_on: list[Any] | None = None,
) -> None: ...
@forbid_in_graph
def maybe_mark_dynamic(t: Any, index: int | list[Any] | tuple[Any]) -> None: ...
def mark_static(t: Any, index: int | list[Any] | tuple[Any] | None = None) -> None: ...
@forbid_in_graph
def mark_static_address(t: Any, guard: bool = False) -> None: ...
def _patch_einops_symint_compat(einops_mod: Any) -> None: ...
_EINOPS_DYNAMO_TRACING_MIN_VERSION: Version
_EINOPS_LRU_CACHE_WRAPPER_ALLOWLIST: tuple[tuple[str, tuple[str, str, str]], tuple[str, tuple[str]]]
def _einops_supports_dynamo_tracing(einops_mod: Any) -> bool: ...
def _allow_lru_cache_trace_without_warning_for_einops() -> None: ...
def _allow_in_graph_einops() -> None: ...
class _ConfigPatchProtocol(Protocol):
    changes: dict[str, Any]
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
class DynamoConfigPatchProxy:
    def __init__(self, config_patch: _ConfigPatchProtocol) -> None: ...
    @property
    def changes(self) -> dict[str, Any]: ...
    __call__ = wrap_dunder_call_ctx_manager
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
    config_patch: _ConfigPatchProtocol
_allowed_config_patches: tuple[str, str, str, str, str, str, str, str]
def _patch_dynamo_config_check(changes: dict[str, Any]) -> None: ...
def patch_dynamo_config(
    arg1: str | dict[str, Any] | tuple[tuple[str, Any], ...] | None = None,
    arg2: Any = None,
    **kwargs: Any,
) -> DynamoConfigPatchProxy: ...
@overload
def dont_skip_tracing(fn: None = None) -> DynamoConfigPatchProxy: ...
@overload
def dont_skip_tracing(fn: Callable[_P, _R]) -> Callable[_P, _R]: ...
@overload
def disable_nested_graph_breaks(fn: None = None) -> DynamoConfigPatchProxy: ...
@overload
def disable_nested_graph_breaks(fn: Callable[_P, _R]) -> Callable[_P, _R]: ...
class ErrorOnGraphBreakDecoratorContextManager:
    def __init__(self, error_on_graph_break: bool) -> None: ...
    __call__ = wrap_dunder_call_ctx_manager
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
    error_on_graph_break: bool
    prev_error_on_graph_break: list[bool | None]
def error_on_graph_break(
    error_on_graph_break: bool,
) -> ErrorOnGraphBreakDecoratorContextManager: ...
class CudagraphOverrideContextManager:
    def __init__(self, fwd: bool | None = None, bwd: bool | None = None) -> None: ...
    __call__ = wrap_dunder_call_ctx_manager
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...
    fwd: bool | None
    bwd: bool | None
    prev_cudagraph_override: list[tuple[bool | None, bool | None] | None]
def override_cudagraphs(
    fwd: bool | None = None,
    bwd: bool | None = None,
) -> CudagraphOverrideContextManager: ...
def override_optimization_hint(x: Any, val: int) -> None: ...
def is_dynamo_disable_recursive(method: Callable[[Any], Any]) -> bool | None: ...
_HASH_SLOTS: tuple[str]
_RICHCOMPARE_SLOTS: tuple[str, str, str, str, str, str]
def allow_c_slot(tp: type, *, tp_hash: bool = True, tp_richcompare: bool = True) -> type: ...
name: str
