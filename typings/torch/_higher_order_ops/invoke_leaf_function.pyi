# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.autograd.graph
import torch.nn
import torch.utils._pytree
import contextlib
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
import torch
import torch.utils._pytree as pytree
from torch._C import DispatchKey, DispatchKeySet
from torch._custom_class_base import CustomClassBase
from torch._higher_order_ops.utils import register_fake
from torch._ops import HigherOrderOperator
from torch.fx.experimental.proxy_tensor import ProxyTorchDispatchMode
_leaf_function_module_retriever: Callable[[int], Any] | None
_makefx_module_storage: dict[int, torch.nn.Module]
_makefx_next_index: int
def store_makefx_modules(modules: list[torch.nn.Module]) -> tuple[int, ...]: ...
def reset_makefx_module_storage() -> None: ...
class _LeafCallable(CustomClassBase):
    def __init__(self, fn: Callable[..., Any]) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    _fn: Callable[..., Any]
def set_leaf_function_module_retriever(retriever: Callable[[int], Any]) -> None: ...
class LeafModuleState(NamedTuple):
    nn_module_index: int
    named_parameters: dict[str, torch.nn.Parameter]
    named_buffers: dict[str, torch.Tensor]
def convert_modules_to_states(values: Any, module_to_index: dict[int, int]) -> Any: ...
def _resolve_mutated_flat_indices(
    fn: Callable[..., Any],
    mutates_args: frozenset[str],
    num_flat_args: int,
    input_spec: pytree.TreeSpec,
) -> str: ...
@dataclass
class GradientInfo:
    edge: torch.autograd.graph.GradientEdge
    size: torch.Size
    stride: tuple[int, ...]
    dtype: torch.dtype
    device: torch.device
def _retrieve_module_by_index(nn_module_index: int) -> torch.nn.Module: ...
def check_escaped_gradients(
    outputs: Any,
    inputs: Sequence[Any],
    requires_grad_indices: set[int],
) -> None: ...
@contextlib.contextmanager
def unflatten_args_with_modules(
    flat_args: tuple[Any, ...],
    input_spec: pytree.TreeSpec,
) -> Generator[tuple[list[Any] | tuple[Any, ...], dict[str, Any]], None, None]: ...
def flatten_args_with_modules(args_kwargs: tuple[Any, ...]) -> list[Any]: ...
def make_leaf_function_wrappers(
    real_fn: Callable[..., Any],
    fake_fn: Callable[..., Any],
    captured_out_spec: list[pytree.TreeSpec | None],
) -> tuple[Callable[..., tuple[Any, ...]], Callable[..., tuple[Any, ...]]]: ...
def autograd_grad_with_gradient_info(
    output_infos: Sequence[GradientInfo | None],
    input_infos: Sequence[GradientInfo | None],
    grad_outputs: Sequence[Any] | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    allow_unused: bool = False,
) -> tuple[torch.Tensor | None, ...]: ...
def _make_forward(
    fn: Callable[..., Any],
    include_keys: DispatchKeySet,
    exclude_keys: DispatchKeySet,
) -> tuple[Callable[..., Any], dict[str, Any]]: ...
class InvokeLeafFunction(HigherOrderOperator):
    def __init__(self) -> None: ...
    def __call__(
        self,
        real_fn_callable: Any,
        fake_fn_callable: Any,
        input_spec: Any,
        mutated_arg_indices: Any,
        *flat_args: Any,
        requires_grad_indices: Any = '',
    ) -> Any: ...
    def gen_schema(
        self,
        real_fn_callable: Any,
        fake_fn_callable: Any,
        input_spec: Any,
        mutated_arg_indices: Any,
        *flat_args: Any,
        requires_grad_indices: Any = '',
    ) -> Any: ...
invoke_leaf_function: InvokeLeafFunction
class InvokeLeafFunctionAutogradOp(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        real_fn_callable: Any,
        fake_fn_callable: Any,
        input_spec: Any,
        mutated_arg_indices: Any,
        *flat_args: Any,
    ) -> Any: ...
    @staticmethod
    def backward(ctx: Any, *grads: Any) -> Any: ...
@invoke_leaf_function.py_autograd_impl
def invoke_leaf_function_autograd(
    real_fn_callable: Any,
    fake_fn_callable: Any,
    input_spec: Any,
    mutated_arg_indices: Any,
    *flat_args: Any,
    requires_grad_indices: Any = '',
) -> Any: ...
@invoke_leaf_function.py_functionalize_impl
def invoke_leaf_function_functionalization(ctx: Any, *all_args: Any, **kwargs: Any) -> Any: ...
@invoke_leaf_function.py_impl(ProxyTorchDispatchMode)
def invoke_leaf_function_proxy_mode(proxy_mode: Any, *all_args: Any, **kwargs: Any) -> Any: ...
def _validate_outputs_match(fake_output: Any, real_output: Any) -> None: ...
def _parse_mutated_arg_indices(s: str) -> set[int]: ...
def _check_no_input_mutation(
    flat_args: tuple[Any, ...],
    version_before: list[int],
    mutated_arg_indices: str = '',
) -> None: ...
@register_fake(invoke_leaf_function)
def invoke_leaf_function_fake(
    real_fn_callable: Any,
    fake_fn_callable: Any,
    input_spec: Any,
    mutated_arg_indices: Any,
    *flat_args: Any,
    requires_grad_indices: Any = '',
) -> Any: ...
def _detach_with_grad_dtype(arg: Any) -> Any: ...
@invoke_leaf_function.py_impl(DispatchKey.CompositeExplicitAutograd)
def invoke_leaf_function_dense(
    real_fn_callable: Any,
    fake_fn_callable: Any,
    input_spec: Any,
    mutated_arg_indices: Any,
    *flat_args: Any,
    requires_grad_indices: Any = '',
) -> Any: ...
