# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.jit
import torch.nn
from logging import Logger
from torch._ops import _OpNamespace
from contextlib import contextmanager
from typing import Any
from typing_extensions import ParamSpec, TypeVar
import torch
import torch.fx as fx
import torch.nn as nn
from torch._functorch.aot_autograd import make_boxed_compiler
from collections.abc import Callable, Generator, Sequence
from torch.fx.node import Node
_P = ParamSpec('_P')
_R = TypeVar('_R')
log: Logger
def _canonicalize(fx_g: fx.GraphModule) -> fx.GraphModule: ...
@contextmanager
def _disable_jit_autocast() -> Generator[None, None, None]: ...
@make_boxed_compiler
def ts_compile(fx_g: fx.GraphModule, inps: Sequence[Any]) -> torch.jit.ScriptModule: ...
def _draw_graph_compile(
    fx_g: fx.GraphModule,
    _: Any,
    name: str,
    clear_meta: bool = True,
) -> fx.GraphModule: ...
def draw_graph_compile(name: str) -> Callable[[fx.GraphModule, list[Any]], fx.GraphModule]: ...
@make_boxed_compiler
def nop(fx_g: fx.GraphModule, _: Any) -> fx.GraphModule: ...
class DebugInterpreter(fx.Interpreter):
    def run(
        self,
        *args: Any,
        initial_env: dict[Node, Any] | None = None,
        enable_io_processing: bool = True,
    ) -> Any: ...
    def run_node(self, n: Node) -> Any: ...
    symbol_mapping: dict[Any, int]
@make_boxed_compiler
def debug_nop(
    fx_g: fx.GraphModule,
    _: Any,
) -> Callable[[DebugInterpreter, Any, dict[Node, Any] | None, bool], Any]: ...
@make_boxed_compiler
def simple_ts_compile(fx_g: fx.GraphModule, _: Any) -> torch.jit.ScriptModule: ...
def nnc_jit(f: Callable[..., Any]) -> Callable[..., Any]: ...
aten: _OpNamespace
default_decompositions: set[object] | Any
@make_boxed_compiler
def print_compile(fx_g: fx.GraphModule, _: Any) -> fx.GraphModule: ...
def memory_efficient_fusion(
    fn: Callable[_P, _R] | nn.Module,
    **kwargs: Any,
) -> Callable[_P, _R] | nn.Module: ...
def debug_compile(fx_g: fx.GraphModule, inps: Sequence[torch.Tensor]) -> torch.jit.ScriptModule: ...
graph_index: int
def get_inputs(input_data_path: str) -> list[torch.Tensor]: ...
def _save_fx_default(
    current_name: str,
    folder_name: str,
    dump_example_input: bool,
    gm: torch.fx.GraphModule,
    example_inputs: list[torch.Tensor],
) -> nn.Module: ...
def graph_dumper_aot(
    current_name: str,
    folder_name: str,
    dump_example_input: bool = False,
) -> Callable[[bool, nn.Module], Any]: ...
