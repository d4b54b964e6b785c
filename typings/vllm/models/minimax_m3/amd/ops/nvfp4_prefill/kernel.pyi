# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
BLK: int
D: int
HG: int
NW: int
KPW: int
TOK_PER_WG: int
TOPK: int
MAXU: int
DATA_B: int
SCALE_B: int
NDT: int
NKS: int
RAW: int
Q_ROW: int
def _bf16_to_f16(v: Any) -> Any: ...
def kv_lane_loader(arg_cache: Any, page_bytes: Any, kvh: Any, hkv: Any, w: Any, n: Any, g: Any): ...
def compile_nvfp4_prefill_fp16(rounds: int = 2): ...
