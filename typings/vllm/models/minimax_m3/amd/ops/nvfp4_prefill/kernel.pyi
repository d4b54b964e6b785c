# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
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
def _bf16_to_f16(v): ...
def kv_lane_loader(arg_cache, page_bytes, kvh, hkv, w, n, g): ...
def compile_nvfp4_prefill_fp16(rounds: int=2): ...
