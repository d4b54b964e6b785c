# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._subclasses
import torch._subclasses.functional_tensor
import torch.utils._pytree
from typing_extensions import Self
from torch._C import FunctionSchema
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
import torch
import torch.utils._pytree as pytree
from torch import Tensor
from torch._C import DispatchKey
from torch._higher_order_ops.utils import HopInstance, register_fake
from torch._ops import HigherOrderOperator, OperatorBase, OpOverload
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
class SchemaHolder:
    def __init__(self, schema: torch.FunctionSchema) -> None: ...
    def __eq__(self, other: Any) -> Any: ...
    def __hash__(self) -> int: ...
    @classmethod
    def from_tree_spec(cls, tree_spec: pytree.TreeSpec) -> Self: ...
    schema: FunctionSchema
def get_base(tensor: Any) -> Any: ...
class ViewInfo(ABC):
    base_index: int
    def __init__(self, base_index: Any) -> None: ...
    @abstractmethod
    def regenerate_view(self, bases_list: list[Tensor]) -> Any: ...
@dataclass
class AsStridedViewInfo(ViewInfo):
    size: Sequence[int | torch.SymInt]
    stride: Sequence[int | torch.SymInt]
    storage_offset: int
    def __init__(self, base_index: Any, size: Any, stride: Any, storage_offset: Any) -> None: ...
    def regenerate_view(self, bases_list: list[Tensor]) -> Tensor: ...
@dataclass
class SliceViewInfo(ViewInfo):
    dim: int | torch.SymInt
    start: int | torch.SymInt
    end: int | torch.SymInt
    def __init__(self, base_index: Any, dim: Any, start: Any, end: Any) -> None: ...
    def regenerate_view(self, bases_list: list[Tensor]) -> Any: ...
@dataclass
class AliasViewInfo(ViewInfo):
    def __init__(self, base_index: Any) -> None: ...
    def regenerate_view(self, bases_list: list[Tensor]) -> Any: ...
@dataclass
class NotView(ViewInfo):
    def __init__(self, base_index: Any) -> None: ...
    def regenerate_view(self, bases_list: list[Tensor]) -> Any: ...
def is_alias(base: Any, tensor: Any) -> bool: ...
def try_use_slice(base: Any, tensor: Any) -> Any: ...
def write_view_information_to_args(
    mutable_arg_names: list[str],
    mutable_arg_types: list[torch.Type],
    kwargs: dict[str, Any],
    arg_to_base_index: dict[str, Any],
) -> None: ...
def read_view_information_from_args(
    mutable_arg_names: list[str],
    mutable_arg_types: list[torch.Type],
    kwargs: dict[str, Any],
    all_bases: list[Tensor],
) -> Any: ...
class AutoFunctionalized(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        /,
        _mutable_op: OpOverload,
        **kwargs: Any,
    ) -> tuple[Any, tuple[Tensor, ...]]: ...
auto_functionalized: AutoFunctionalized
_MutableOpType = OpOverload | HigherOrderOperator
class AutoFunctionalizedV2(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        /,
        _mutable_op: _MutableOpType,
        **kwargs: Any,
    ) -> tuple[Any, tuple[Tensor, ...]]: ...
auto_functionalized_v2: AutoFunctionalizedV2
def can_auto_functionalize(op: OperatorBase | HopInstance) -> bool: ...
def get_mutable_args_from_schema(
    schema: torch.FunctionSchema,
) -> tuple[list[str], list[torch.Type]]: ...
def get_mutable_args(op: OpOverload) -> tuple[list[str], list[torch.Type]]: ...
def do_auto_functionalize(
    mode: torch._subclasses.functional_tensor.FunctionalTensorMode,
    op: OpOverload,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> Any: ...
class FunctionalCallableWithEpilogue:
    def __init__(self, orig_callable: Callable[..., Any]) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __hash__(self) -> Any: ...
    orig_callable: Callable[..., Any]
    _boxed_call: Any | bool
def do_auto_functionalize_v2(
    mode: torch._subclasses.functional_tensor.FunctionalTensorMode,
    op: OpOverload | HopInstance,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> Any: ...
def _do_auto_functionalize_v2_for_out_operator(
    ctx: Any,
    op: OpOverload,
    schema: Any,
    normalized_kwargs: dict[str, Any],
) -> Any: ...
def _do_auto_functionalize_v2_for_inplace_operator(
    ctx: Any,
    op: OpOverload,
    schema: Any,
    normalized_kwargs: dict[str, Any],
) -> Any: ...
def _do_auto_functionalize_v2_for_generic_mutable_operator(
    ctx: Any,
    op: Any,
    schema: Any,
    normalized_kwargs: dict[str, Any],
) -> Any: ...
@auto_functionalized.py_impl(DispatchKey.CompositeExplicitAutograd)
def auto_functionalized_dense(
    _mutable_op: OpOverload,
    _only_clone_these_tensors: tuple[str, ...] | None = None,
    **kwargs: Any,
) -> tuple[Any, tuple[Tensor, ...]]: ...
@register_fake(auto_functionalized, skip_cache=True)
def auto_functionalized_fake(
    _mutable_op: OpOverload,
    **kwargs: Any,
) -> tuple[Any, tuple[Tensor, ...]]: ...
@auto_functionalized.py_impl(ProxyTorchDispatchMode)
def auto_functionalized_proxy(
    mode: Any,
    _mutable_op: OpOverload,
    **kwargs: Any,
) -> tuple[Any, tuple[Tensor, ...]]: ...
@auto_functionalized.py_functionalize_impl  # type: ignore[arg-type]
def auto_functionalized_func(ctx: Any, _mutable_op: Any, **kwargs: Any) -> Any: ...
@auto_functionalized_v2.py_impl(DispatchKey.CompositeExplicitAutograd)
def auto_functionalized_v2_dense(
    _mutable_op: _MutableOpType,
    _only_clone_these_bases: tuple[int, ...] | None = None,
    **kwargs: Any,
) -> tuple[Any, tuple[Tensor, ...]]: ...
def _generate_new_op_kwargs_from_bases(
    schema: Any,
    kwargs: Any,
    all_bases: Any,
    _only_clone_these_bases: Any,
    _is_out: Any,
) -> tuple[Any, list[Any]]: ...
@register_fake(auto_functionalized_v2, skip_cache=True)
def auto_functionalized_v2_fake(
    _mutable_op: _MutableOpType,
    **kwargs: dict[str, Any],
) -> tuple[Any, tuple[Tensor, ...]]: ...
@auto_functionalized_v2.py_impl(ProxyTorchDispatchMode)
def auto_functionalized_v2_proxy(
    mode: Any,
    _mutable_op: _MutableOpType,
    **kwargs: Any,
) -> tuple[Any, tuple[Tensor, ...]]: ...
@auto_functionalized_v2.py_functionalize_impl  # type: ignore[arg-type]
def auto_functionalized_v2_func(ctx: Any, _mutable_op: Any, **kwargs: Any) -> Any: ...
