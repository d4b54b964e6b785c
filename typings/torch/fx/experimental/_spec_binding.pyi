# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch.utils._pytree as pytree
from torch.fx.experimental.dynamic_spec import IntermediateSpec, LeafSpec, ShapesSpec
from collections.abc import Callable
def _walk_spec(
    user_spec: IntermediateSpec | None,
    arg_value: Any,
    where: str,
) -> list[LeafSpec]: ...
def _bind_spec_to_args(
    f: Callable[..., Any],
    args: Any,
    kwargs: dict[str, Any] | None,
    shapes_spec: ShapesSpec,
) -> tuple[list[LeafSpec], list[Any], pytree.TreeSpec]: ...
