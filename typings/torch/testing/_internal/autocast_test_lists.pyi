# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._C import dtype
from torch._tensor import Tensor
from types import ModuleType
from typing import Any
from torch.testing._internal.common_utils import TestCase
class AutocastTestLists:
    def _rnn_cell_args(
        self,
        n: Any,
        num_chunks: Any,
        is_lstm: Any,
        dev: Any,
        dtype: Any,
    ) -> Any: ...
    def __init__(self, dev: Any) -> None: ...
    torch_expect_builtin_promote: list[tuple[str, tuple[object, ...], dtype]]
    methods_expect_builtin_promote: list[tuple[str, tuple[Tensor, Tensor], dtype]]
    torch_fp16: list[tuple[Any | str | tuple[Tensor | tuple[int, int] | bool | int, ...] | bool, ...]]
    torch_fp32: list[tuple[str | tuple[Tensor | tuple[int] | float, ...] | dict[str, int], ...]]
    torch_need_autocast_promote: list[tuple[str, tuple[Tensor | tuple[Tensor] | int | bool, ...]]]
    nn_fp16: list[tuple[str, tuple[Tensor, Tensor, Tensor]]]
    nn_fp32: list[tuple[str, tuple[Tensor, ...]]]
    linalg_fp16: list[tuple[str, tuple[object, ...]]]
    methods_fp16: list[tuple[str, tuple[Tensor, Tensor]]]
    methods_fp32: list[tuple[str, tuple[Tensor, float]]]
    banned: list[tuple[str, tuple[Tensor, Tensor], ModuleType]]
class AutocastCPUTestLists:
    def __init__(self, dev: Any) -> None: ...
    torch_expect_builtin_promote: list[tuple[str, tuple[Tensor, Tensor], tuple[Tensor, Tensor], dtype]]
    methods_expect_builtin_promote: list[tuple[str, tuple[Tensor, Tensor], tuple[Tensor, Tensor], dtype]]
    torch_16: list[tuple[tuple[Tensor, Tensor, Tensor, int, int, Tensor, Tensor, Tensor, Tensor] | tuple[Tensor, Tensor, Tensor, int] | str | tuple[Tensor, ...] | dict[str, int], ...]]
    torch_fp32: list[tuple[str, tuple[Tensor | float | int, ...]]]
    nn_16: list[tuple[str, tuple[Tensor, Tensor], dict[Any, Any]]]
    nn_fp32: list[tuple[str | tuple[Tensor] | dict[str, tuple[int, int]] | dict[str, tuple[int, int, int]] | tuple[Tensor, Tensor], ...]]
    torch_need_autocast_promote: list[tuple[str, tuple[tuple[Tensor, Tensor]], tuple[tuple[Tensor, Tensor]]]]
class TestAutocast(TestCase):
    def args_maybe_kwargs(self, op_with_args: Any) -> Any: ...
    def _run_autocast_outofplace(
        self,
        op: Any,
        args: Any,
        run_as_type: Any,
        device: Any,
        out_type: Any = None,
        module: Any = ...,
        add_kwargs: Any = None,
        amp_dtype: Any = ...,
    ) -> None: ...
