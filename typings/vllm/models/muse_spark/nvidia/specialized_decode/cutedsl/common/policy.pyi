# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, NamedTuple
def batch_table(spec: Any) -> dict[Any, Any]: ...
MAILBOX_CAPACITY: int
BF16_ADDS: str
FP32_ADDS: str
SUM_ORDERS: tuple[str, str]
FUSED_TPS: tuple[int, int]
ALL_REDUCE_TPS: tuple[int]
PACKAGE_GEMM_TPS: tuple[int]
EXPERT_TP_TPS: tuple[int]
class UnpoolerShape(NamedTuple):
    splits: int
    kw: int
    accs: int
    token_tile: dict[int, int]
UNPOOLER: UnpoolerShape
OPROJ: UnpoolerShape
DRAFT_DOWN: UnpoolerShape
DRAFT_GEMMS: dict[str, UnpoolerShape]
