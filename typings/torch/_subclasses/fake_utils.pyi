# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
from typing import Any
import torch
from torch._subclasses.fake_tensor import FakeTensor
from torch.utils._python_dispatch import TorchDispatchMode
from collections.abc import Callable, Mapping, Sequence
from torch._ops import OpOverload
from torch.utils._pytree import PyTree
aten: _OpNamespace
def outputs_alias_inputs(outputs: PyTree, inputs: PyTree) -> bool: ...
def outputs_are_inputs(outputs: PyTree, inputs: PyTree) -> bool: ...
def output_alias_each_other(outputs: PyTree) -> bool: ...
def _check_alias_info(
    context: str,
    real_out: PyTree,
    real_in: PyTree,
    fake_out: PyTree,
    fake_in: PyTree,
) -> None: ...
def is_sdpa_error(func: OpOverload, idx: int, e: Exception) -> bool: ...
def try_convert_fake_to_real(
    ten_list: list[FakeTensor | Any],
) -> list[FakeTensor | torch.Tensor | Any]: ...
def _check_fake_real_tensors(
    real_out: torch.Tensor,
    fake_out: FakeTensor,
    context: str = '',
    sizes: bool = True,
    strides: bool = False,
    storage_offset: bool = True,
    requires_grad: bool = True,
) -> None: ...
class CrossRefFakeMode(TorchDispatchMode):
    def __init__(
        self,
        ignore_op_fn: Callable[[OpOverload], bool] | None = None,
        *,
        check_strides: bool = True,
        check_aliasing: bool = True,
        only_check_ops_with_meta: bool = True,
    ) -> None: ...
    def __torch_dispatch__(
        self,
        func: OpOverload,
        types: Sequence[type],
        args: Sequence[object] = (),
        kwargs: Mapping[str, object] | None = None,
    ) -> object: ...
    ignore_op_fn: Callable[[OpOverload[..., Any]], bool] | Callable[..., bool]
    check_strides: bool
    check_aliasing: bool
    only_check_ops_with_meta: bool
