# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch.fx  # type: ignore[import-not-found, import-untyped]
from torch._dynamo.utils import dynamo_timed  # type: ignore[import-not-found, import-untyped]
def generate_execution_code_with_name(
    split_gm: torch.fx.GraphModule,
    fn_name: str,
    with_submod: bool,
    consts: list[Any] | None = None,
    const_index: dict[int, int] | None = None,
) -> tuple[str, list[str], list[Any]]: ...
@dynamo_timed('vllm.generate_execution_code')
def generate_execution_code(split_gm: torch.fx.GraphModule) -> tuple[str, list[str], list[Any]]: ...
@dynamo_timed('vllm.compile_execution_fn')
def compile_execution_fn(
    code: str,
    submod_callables: dict[str, Callable[..., Any]],
    submod_names: list[str],
    consts: list[Any] | None = None,
) -> Callable[..., Any]: ...
def _node_ref(arg: Any, consts: list[Any], const_index: dict[int, int]) -> str: ...
