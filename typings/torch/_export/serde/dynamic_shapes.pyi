# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from typing import Any
@dataclasses.dataclass
class RootDim:
    min: int
    max: int | None
    derived: list[str]
@dataclasses.dataclass
class DynamicShapesSpec:
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any] | None
    dims: dict[str, RootDim]
def _postprocess_serialized_shapes(
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any] | None,
    dims: dict[str, dict[str, int | list[str] | None]],
    to_dict: bool | None = False,
) -> DynamicShapesSpec | dict[str, Any]: ...
def _dump_dynamic_shapes(
    dynamic_shapes: dict[str, Any] | tuple[Any] | list[Any] | None,
    args: tuple[Any],
    kwargs: dict[str, Any] | None = None,
    to_dict: bool | None = False,
) -> DynamicShapesSpec | dict[str, Any]: ...
def _load_dynamic_shapes(
    spec: DynamicShapesSpec | dict[str, Any],
    from_dict: bool | None = False,
) -> dict[str, Any] | tuple[Any] | list[Any] | None: ...
