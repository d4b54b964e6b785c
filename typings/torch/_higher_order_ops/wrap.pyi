# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from itertools import count
from logging import Logger
from weakref import WeakValueDictionary
from collections.abc import Callable
from typing import Any
from typing_extensions import ParamSpec, TypeVar
import torch
from torch._C import DispatchKey
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx import GraphModule
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
from torch.types import _dtype
_P = ParamSpec('_P')
_R = TypeVar('_R')
log: Logger
uid: count[int]
class Wrap(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, func: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R: ...
wrap: Wrap
class InductorCompiledCode(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, func: Any, inputs: Any, *, name: str | None = None) -> Any: ...
    _boxed_arg_indices: tuple[int]
inductor_compiled_code: InductorCompiledCode
_inductor_compiled_callable_id: count[int]
class InductorCompiledCallable:
    def __init__(
        self,
        compiled_callable: Any,
        original_gm: Any = None,
        compile_region_name: str | None = None,
    ) -> None: ...
    def __call__(self, inputs: Any) -> Any: ...
    idx: int
    compiled_callable: Any
    original_gm: Any
    compile_region_name: str | None
    _boxed_call: bool
class InductorCodeSideTable:
    def __init__(self) -> None: ...
    def add_callable(self, callable_obj: InductorCompiledCallable) -> int: ...
    def get_callable(self, idx: int) -> InductorCompiledCallable: ...
    def __getstate__(self) -> dict[Any, Any]: ...
    def __setstate__(self, state: Any) -> None: ...
    def reset_table(self) -> None: ...
    id_to_callable: WeakValueDictionary[int, InductorCompiledCallable]
inductor_code_side_table: InductorCodeSideTable
def _resolve_inductor_callable(
    func: int | InductorCompiledCallable,
) -> InductorCompiledCallable: ...
@inductor_compiled_code.py_impl(DispatchKey.CompositeExplicitAutograd)
def inductor_compiled_code_impl(func: Any, inputs: Any, *, name: Any = None) -> Any: ...
@register_fake(inductor_compiled_code)
def inductor_compiled_code_fake(func: Any, inputs: Any, *, name: Any = None) -> Any: ...
@inductor_compiled_code.py_functionalize_impl
def inductor_compiled_code_functionalize(
    ctx: Any,
    func: Any,
    inputs: Any,
    *,
    name: Any = None,
) -> Any: ...
@inductor_compiled_code.py_impl(ProxyTorchDispatchMode)
def inductor_compiled_code_proxy(mode: Any, func: Any, inputs: Any, *, name: Any = None) -> Any: ...
class WrapWithSetGradEnabled(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        enable_grad: bool,
        wrapped_func: Callable[_P, _R],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _R: ...
wrap_with_set_grad_enabled: WrapWithSetGradEnabled
class WrapWithAutocast(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        device_type: str,
        dtype: _dtype | None,
        enabled: bool,
        cache_enabled: bool | None,
        wrapped_func: Callable[_P, _R],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _R: ...
wrap_with_autocast: WrapWithAutocast
class DynamoBypassingWrapper(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, wrapper_fn_or_key: Any, inner_fn: Any, *args: Any, **kwargs: Any) -> Any: ...
dynamo_bypassing_wrapper: DynamoBypassingWrapper
class WrapActivationCheckpoint(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(self, function: GraphModule, *args: Any, **kwargs: Any) -> Any: ...
wrap_activation_checkpoint: WrapActivationCheckpoint
class TagActivationCheckpoint(HigherOrderOperator):
    def __init__(self) -> None: ...
    @staticmethod
    def divide_kwargs(kwargs: Any) -> tuple[dict[Any, Any], dict[Any, Any]]: ...
    def __call__(self, gmod: Any, *args: Any, **kwargs: Any) -> Any: ...
tag_activation_checkpoint: TagActivationCheckpoint
def _always_prefer_recompute(ctx: Any, op: Any, *args: Any, **kwargs: Any) -> Any: ...
def tag_activation_checkpoint_impl(gmod: Any, *args: Any, **kwargs: Any) -> Any: ...
@tag_activation_checkpoint.py_impl(ProxyTorchDispatchMode)
def proxy_mode_key(
    proxy_mode: ProxyTorchDispatchMode,
    gmod: GraphModule,
    *args: Any,
    **kwargs: Any,
) -> tuple[torch.Tensor]: ...
