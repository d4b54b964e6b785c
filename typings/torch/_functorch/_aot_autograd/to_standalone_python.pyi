# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock
import ast
from typing import Any
from torch._functorch._aot_autograd.codegen import GeneratedSource
from collections.abc import Callable, Sequence
from torch.fx import GraphModule
_COMPILE_LOCK: RLock
def _known_helper_table() -> dict[int, tuple[str, str]]: ...
_MODULE_HEADER: str
def _resolve_global(
    obj: object,
    helper_table: dict[int, tuple[str, str]],
    inner_call_id: int | None,
    fn_id_to_name: dict[int, str],
    imports: set[str],
    orch_closure_id: int | None = None,
    orch_entry_name: str | None = None,
) -> str: ...
def _module_level_names(tree: ast.Module) -> set[str]: ...
def _compose_standalone_module(
    inner_python: str,
    captured: list[GeneratedSource],
    inner_call_obj: Any,
) -> str: ...
def _find_effectful_op(gm: GraphModule, get_effect: Any) -> Any: ...
def _graph_has_dynamic_shapes(gm: GraphModule) -> bool: ...
def compile_to_python(
    gm: GraphModule,
    example_inputs: Sequence[Any],
    *,
    options: dict[str, Any] | None = None,
) -> tuple[str, bytes | None]: ...
def load_from_python(python_code: str, cache: bytes | None = None) -> Callable[..., Any]: ...
