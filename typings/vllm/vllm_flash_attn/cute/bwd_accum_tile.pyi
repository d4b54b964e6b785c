# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
class AccumTileOrder(Enum):
    TMEM_FRAG_1CTA = 'tmem_frag_1cta'
    TMEM_FRAG_2CTA = 'tmem_frag_2cta'
    ROW_MAJOR = 'row_major'
def accum_tile_layout(order: AccumTileOrder, rows: int, hdim: int) -> cute.Layout: ...
