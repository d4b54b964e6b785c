# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from logging import Logger
from torch._dynamo.backends.registry import CompiledFn
from torch._dynamo.types import CompilerConfig
from torch._tensor import Tensor
from torch.fx.graph_module import GraphModule
from types import ModuleType
from collections.abc import Callable, Sequence
from typing import Any
import torch
import torch.fx as fx
from torch._dynamo.backends.registry import CompilerFn, register_debug_backend
from torch._dynamo.repro import ReproOptions
log: Logger
inductor_config: ModuleType
use_buck: Any
def _accuracy_fails(
    gm: torch.fx.GraphModule,
    example_inputs: Sequence[Any],
    compiler_fn: Callable[[torch.fx.GraphModule, list[Any]], torch.fx.GraphModule],
) -> bool: ...
class WrapBackendDebug:
    def __init__(self, unconfigured_compiler_fn: CompilerFn, compiler_name: str | None) -> None: ...
    def __call__(
        self,
        gm: torch.fx.GraphModule,
        example_inputs: list[Any],
        **kwargs: Any,
    ) -> torch.fx.GraphModule: ...
    _torchdynamo_orig_backend: Callable[[GraphModule, list[Tensor]], CompiledFn]
    _compiler_name: str | None
    __name__: str
    get_compiler_config: Callable[[], CompilerConfig | None]
def wrap_backend_debug(
    unconfigured_compiler_fn: CompilerFn,
    compiler_name: str | None,
) -> WrapBackendDebug: ...
def generate_dynamo_fx_repro_string(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str | None,
    check_accuracy: bool = False,
    *,
    stable_output: bool = False,
    save_dir: str | None = None,
    command: str = 'run',
) -> str: ...
def dump_backend_repro_as_file(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str | None,
    check_accuracy: bool = False,
) -> None: ...
def dump_backend_state(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str | None,
    check_accuracy: bool = False,
) -> None: ...
def dump_to_minify_after_dynamo(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str | None,
) -> None: ...
@register_debug_backend
def dynamo_minifier_backend(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    compiler_name: str | None,
) -> fx.GraphModule: ...
@register_debug_backend
def dynamo_accuracy_minifier_backend(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    compiler_name: str | None,
) -> fx.GraphModule: ...
def backend_fails(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    compiler_fn: CompilerFn,
    orig_failure: Sequence[Any],
) -> bool: ...
def run_load_args(options: ReproOptions, mod: torch.nn.Module, load_args: Any) -> list[Any]: ...
def repro_minify(options: ReproOptions, mod: torch.nn.Module, load_args: Any) -> None: ...
def repro_run(options: ReproOptions, mod: torch.nn.Module, load_args: Any) -> None: ...
def run_repro(
    mod: torch.nn.Module,
    load_args: Any,
    *,
    command: str = 'run',
    accuracy: bool | str = '',
    save_dir: str | None = None,
    autocast: bool = False,
    backend: str = 'inductor',
    **kwargs: Any,
) -> None: ...
