# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
H: int
SPLIT_KEYS: int
N_SPLIT: int
O_K: int
O_ROWS: int
AG_RS_FROM: int
N_O: int
PAGES_PER_BLOCK: int
N_ROUTER: int
UG_ROWS: int
UG_PER_SLOT: int
SH_ROWS: int
SH_TASKS: int
DN_ROWS: int
N_DN: int
SCORE_COPIES: int
def _layout(items: Any, align: Any = 256) -> Any: ...
SPARSE_TABLE_WORDS: int
SEL_LONG_PAIRS: int
SCRATCH: Any
SCRATCH_BYTES: Any
def sym_layout(npes: int) -> Any: ...
def stage_bases(tokens: int) -> dict[Any, Any]: ...
def ug_ctas_per_token(tokens: int) -> Any: ...
def ug_tasks_of(cta: int, tokens: int) -> int: ...
def _shared_base(tokens: int, router: int) -> int: ...
def shared_after_routing(tokens: int) -> bool: ...
WIDE_FROM: int
def wide_moe(tokens: int) -> bool: ...
XN8_ROW: int
XSC_ROW: int
MID_ROW: int
MIDSC_ROW: int
O_ROW: int
def pool_words(tokens: int) -> int: ...
