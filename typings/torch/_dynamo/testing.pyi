# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._dynamo.eval_frame
import torch.fx
import torch.nn
from logging import Logger
from torch.fx.graph_module import GraphModule
import contextlib
import types
from collections.abc import Callable, Generator, Sequence
from typing import Any, overload, TypeVar
from typing_extensions import ParamSpec
from unittest.mock import patch
import torch
from torch import fx
from torch._dynamo import eval_frame
from torch._dynamo.types import ConvertFrameReturn, DynamoFrameType
from torch._dynamo.utils import CompileCounterInt
np: types.ModuleType | None
unsupported = eval_frame.unsupported
three: int
log: Logger
_P = ParamSpec('_P')
def clone_me(x: torch.Tensor | None) -> torch.Tensor | None: ...
def remove_optimized_module_prefix(name: str) -> str: ...
def extract_graph_and_tracker(fn: Any, *args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
def extract_graph(
    fn: Any,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, list[GraphModule], list[GraphModule], list[GraphModule]]: ...
def collect_results(
    model: torch.nn.Module,
    prediction: Any,
    loss: Any,
    example_inputs: Any,
) -> list[Any]: ...
def requires_bwd_pass(out: Any) -> bool: ...
@overload
def reduce_to_scalar_loss(out: torch.Tensor) -> torch.Tensor: ...
@overload
def reduce_to_scalar_loss(out: list[Any] | tuple[Any, ...] | dict[Any, Any]) -> float: ...
def debug_dir() -> str: ...
def debug_dump(name: str, code: types.CodeType, extra: str = '') -> None: ...
def debug_insert_nops(
    frame: DynamoFrameType,
    cache_size: int,
    hooks: Any,
    _: Any,
    *,
    skip: int = 0,
) -> ConvertFrameReturn: ...
class CompileCounter:
    def __init__(self) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
    ) -> Callable[..., Any]: ...
    def clear(self) -> None: ...
    frame_count: int | CompileCounterInt
    op_count: int
class CompileCounterWithBackend:
    def __init__(self, backend: str) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
    ) -> Callable[..., Any]: ...
    def clear(self) -> None: ...
    frame_count: int | CompileCounterInt
    backend: str
    graphs: list[GraphModule]
    op_count: int
class EagerAndRecordGraphs:
    def __init__(self) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
    ) -> Callable[..., Any]: ...
    graphs: list[GraphModule]
class AotEagerAndRecordGraphs:
    def __init__(self) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[torch.Tensor],
    ) -> Callable[..., Any]: ...
    graphs: list[GraphModule]
    fw_graphs: list[GraphModule]
    bw_graphs: list[GraphModule]
class InductorAndRecordGraphs:
    def __init__(self) -> None: ...
    def __call__(self, gm: Any, example_inputs: Any) -> Any: ...
    graphs: list[GraphModule]
    inductor_graphs: list[GraphModule]
def strip_comment(code: str) -> str: ...
def remove_trailing_space(code: str) -> str: ...
def _squash_blank_lines(code: str) -> str: ...
def normalize_gm(gm_str: str) -> str: ...
def empty_line_normalizer(code: str) -> str: ...
def standard_test(
    self: Any,
    fn: Callable[..., Any],
    nargs: int,
    expected_ops: int | None = None,
    expected_ops_dynamic: int | None = None,
    expected_frame_count: int = 1,
) -> None: ...
def dummy_fx_compile(
    gm: fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> Callable[..., Any]: ...
def format_speedup(
    speedup: float,
    pvalue: float,
    is_correct: bool = True,
    pvalue_threshold: float = 0.1,
) -> str: ...
def rand_strided(
    size: Sequence[int],
    stride: Sequence[int],
    dtype: torch.dtype = ...,
    device: str | torch.device = 'cpu',
    extra_size: int = 0,
) -> torch.Tensor: ...
_T = TypeVar('_T')
def check_dynamic_shape_capture() -> bool: ...
def _make_fn_with_patches(fn: Callable[_P, _T], *patches: Any) -> Callable[_P, _T]: ...
def make_test_cls_with_patches(
    cls: type,
    cls_prefix: str,
    fn_suffix: str,
    *patches: Any,
    xfail_prop: str | None = None,
    decorator: Callable[[Callable[..., Any]], Callable[..., Any]] = ...,
) -> type: ...
def skipIfNotPy311(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def skipIfNotPy312(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def skipIfOnlyNotPy312(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def xfailIfPy312(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def skipIfPy312(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def expectedFailureDynamic(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def expectedFailureCodegenDynamic(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def expectedFailureDynamicWrapper(fn: Callable[_P, _T]) -> Callable[_P, _T]: ...
def reset_rng_state(use_xla: bool = False) -> None: ...
def _skipped_function_for_test_reconstruct(
    f: Callable[_P, _T],
    *args: _P.args,
    **kwargs: _P.kwargs,
) -> _T: ...
_testing_invoke_subgraph_inductor_compile_captured_gms: list[Any] | Any
@contextlib.contextmanager
def _testing_capture_invoke_subgraph_inductor_compile_gms() -> Generator[list[torch.fx.GraphModule]]: ...
