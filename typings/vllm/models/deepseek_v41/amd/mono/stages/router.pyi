# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
HIDDEN: int
ROWS: int
PARTS: int
def _k0s(part: Any, lane: Any, wave: Any) -> list[Any]: ...
def router_weight_loads(
    w: Any,
    task: Any,
    part: Any,
    lane: Any,
    wave: Any,
    w_cm: Any = 0,
) -> list[Any]: ...
def router_x_loads(
    x: Any,
    part: Any,
    s: Any,
    lane: Any,
    wave: Any,
    x_cm: Any = 0,
    t0: Any = 0,
) -> list[Any]: ...
def router_tile_mfma(wvs: Any, xvs: Any, lane: Any, wave: Any, red: Any) -> None: ...
