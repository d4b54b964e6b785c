# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.jit
from typing import Any
from torch._ops import _OpNamespace
import torch
from torch import Tensor
aten: _OpNamespace
from collections.abc import Callable
from typing import TypeVar
from typing_extensions import ParamSpec
from torch.types import Number
decomposition_table: dict[str, torch.jit.ScriptFunction]
function_name_set: set[str]
_T = TypeVar('_T')
_P = ParamSpec('_P')
def check_decomposition_has_type_annotations(f: Any) -> None: ...
def signatures_match(decomposition_sig: Any, torch_op_sig: Any) -> Any: ...
def register_decomposition(
    aten_op: torch._ops.OpOverload,
    registry: dict[str, torch.jit.ScriptFunction] | None = None,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
@register_decomposition(aten.var.correction)
def var_decomposition(
    input: Tensor,
    dim: list[int] | None = None,
    correction: Number | None = None,
    keepdim: bool = False,
) -> Tensor: ...
@register_decomposition(aten.var.default)
def var(input: Tensor, unbiased: bool = True) -> Tensor: ...
