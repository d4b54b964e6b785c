# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
MODULE_POSITIONS: list[int]
NUM_POSITIONAL_ARGS: int
PARAM_NAMES: list[str]
BUFFER_NAMES: list[str]
PARAM_SHAPES: list[tuple[int, ...]]
BUFFER_SHAPES: list[tuple[int, ...]]
PARAM_DTYPES: list[str]
BUFFER_DTYPES: list[str]
PARAM_DEVICES: list[str]
BUFFER_DEVICES: list[str]
GRAD_PARAM_INDICES: list[int]
IN_SPEC: str | None
OUT_SPEC: str
USER_INPUT_SHAPES: list[tuple[int | None, ...] | None]
USER_INPUT_DTYPES: list[str | None]
USER_INPUT_DEVICES: list[str | None]
USER_INPUT_BOUNDS: list[dict[int, tuple[int | None, int | None]] | None]
def call(flat_inputs: list[object]) -> list[object]: ...
def _extract_param_buffers(mods: Any) -> tuple[list[Any], list[Any]]: ...
def _fail(msg: Any) -> Any: ...
def _check_structure(pb: Any, names: Any) -> None: ...
def _eager_forward(*args: Any) -> Any: ...
def _inductor_forward(*args: Any) -> Any: ...
