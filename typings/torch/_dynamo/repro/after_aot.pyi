# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.nn
from functools import partial
from logging import Logger
from types import ModuleType
from typing import Literal, Any, IO, TypedDict
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
TritonConstexpr = tl.constexpr
import torch
import torch.nn as nn
def _find_repeat_interleave_constraints(gm: torch.fx.GraphModule) -> list[tuple[str, str]]: ...
from collections.abc import Callable, Sequence
from torch._inductor.compile_fx import _CompileFxCallable
from torch._dynamo.repro import ReproOptions
log: Logger
inductor_config: ModuleType
class GroupInfo(TypedDict):
    size: int
    rank: int
def _extract_distributed_info(gm: torch.fx.GraphModule) -> dict[str, GroupInfo]: ...
def setup_fake_process_groups(group_info: dict[str, GroupInfo]) -> None: ...
def generate_standalone_repro(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    *,
    save_path: str | None = None,
) -> str: ...
use_buck: Literal[False]
def wrap_compiler_debug(
    unconfigured_compiler_fn: _CompileFxCallable,
    compiler_name: str,
) -> _CompileFxCallable: ...
def maybe_fbcode_instructions() -> str: ...
def generate_custom_triton_kernel(kernel: Any) -> str: ...
def generate_compiler_repro_string(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    *,
    stable_output: bool = False,
    save_dir: str | None = None,
    stable_hash: bool = False,
    has_distributed_ops: bool = False,
) -> str: ...
def save_graph_repro(
    fd: IO[Any],
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str,
    *,
    stable_output: bool = False,
    save_dir: str | None = None,
    command: str = 'run',
    accuracy: str | bool | None = None,
    tracing_mode: str | None = None,
    check_str: str | None = None,
    stable_hash: bool = False,
) -> None: ...
def dump_compiler_graph_state(
    gm: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str,
    *,
    accuracy: str | bool | None = None,
) -> None: ...
def dump_to_minify(gm: torch.fx.GraphModule, args: Sequence[Any], compiler_name: str) -> None: ...
def isolate_fails(
    fx_g: torch.fx.GraphModule,
    args: Sequence[Any],
    compiler_name: str,
    env: dict[str, Any] | None = None,
    save_dir: str | None = None,
    accuracy: bool | str | None = None,
    tracing_mode: str | None = None,
    check_str: str | None = None,
) -> bool: ...
def inductor_fails(
    fx_g: torch.fx.GraphModule,
    args: Sequence[Any],
    check_str: str | None = None,
) -> bool: ...
def inductor_accuracy_fails(
    fx_g: torch.fx.GraphModule,
    args: Sequence[Any],
    check_str: str | None = None,
    *,
    require_fp64: bool = False,
    ignore_non_fp: bool = False,
) -> bool: ...
backend_aot_accuracy_fails: partial[bool]
def _build_symbolic_wrapper(
    mod: nn.Module,
    args: list[Any],
    symint_exprs: dict[int, str],
) -> tuple[nn.Module, list[Any]] | None: ...
def repro_common(
    options: ReproOptions,
    mod: nn.Module,
    load_args: Any,
) -> tuple[torch.fx.GraphModule, list[Any]]: ...
def _get_compile_args(mod: torch.fx.GraphModule, args: Sequence[Any]) -> Sequence[Any]: ...
ACCURACY_FAILS: dict[str, Callable[[torch.fx.GraphModule, Any], bool]]
def repro_minifier_query(options: ReproOptions, mod: nn.Module, load_args: Any) -> None: ...
def repro_minify(options: ReproOptions, mod: nn.Module, load_args: Any) -> None: ...
def repro_analyze(options: ReproOptions, mod: nn.Module, load_args: Any) -> None: ...
def repro_get_args(
    options: ReproOptions,
    mod: nn.Module,
    load_args: Any,
) -> tuple[torch.fx.GraphModule, list[Any]]: ...
def repro_run(options: ReproOptions, mod: nn.Module, load_args: Any) -> None: ...
def run_repro(
    mod: nn.Module,
    load_args: Any,
    *,
    command: str = 'run',
    accuracy: bool | str = '',
    save_dir: str | None = None,
    tracing_mode: str | None = None,
    patch_code: str | None = None,
    check_str: str | None = None,
    **kwargs: Any,
) -> Any: ...
