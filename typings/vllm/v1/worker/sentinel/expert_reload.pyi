# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
def _placement_weight_loader(
    loader: Callable[..., Any],
    local_physical_ids: dict[int, list[int]],
    num_logical: int,
    num_physical: int,
    use_global_sf: bool = False,
) -> Callable[..., Any]: ...
