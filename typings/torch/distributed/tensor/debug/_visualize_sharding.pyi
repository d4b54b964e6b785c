# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import importlib.util
from torch._prims_common import ShapeType
Color = tuple[float, float, float]
def _create_table(
    shards: list[tuple[tuple[int, int], tuple[int, int], int]],
    device_kind: str = '',
) -> Any: ...
def make_color_iter(color_map: Any, num_rows: Any, num_cols: Any) -> Any: ...
def _canonicalize_color(color: Color) -> str: ...
def _get_text_color(color: str) -> str: ...
def _create_rich_table(
    shape: ShapeType,
    shards: list[tuple[tuple[int, int], tuple[int, int], int]],
    device_kind: str = '',
    scale: float = 1.0,
    min_width: int = 9,
    max_width: int = 80,
) -> None: ...
def visualize_sharding(dtensor: Any, header: Any = '', use_rich: bool = False) -> None: ...
__all__ = ['visualize_sharding']
