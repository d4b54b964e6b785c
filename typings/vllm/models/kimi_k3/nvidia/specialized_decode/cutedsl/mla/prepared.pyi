# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
CORES: tuple[str, str]
BALANCED_Q1_BATCH: int
@cache
def compile_core(batch, heads, pitch, specs, device, dcp=0, sms=148, q=1, cap=64, partials='bf16'): ...
def core_for(batch, core='auto', q=1, dcp=False, balanced=False): ...
def pad_requests(batch, block_table, lengths, totals=None): ...
class PreparedMla:
    def __init__(self, attention, pitches, query_scratch, *, max_context=None, dcp=None, parity=0, queries=(1,), balanced=None, plans=True): ...
    def prepare_cache(self, kv): ...
    def prepare_dcp(self, batch): ...
    def plan(self, lengths, batch, q=1): ...
    def stock_core(self, cache, block_table, lengths, batch, q=1, totals=None): ...
    def run(self, projected, out, *, cache, slots, block_table, lengths, totals=None, q=1): ...
    heads: Any
    weights: tuple[Any, ...]
    device: Any
    pitches: Any
    eps: Any
    stock_scales: tuple[Any, Any]
    views: tuple[Any, ...]
    query_scratch: Any
    kernels: dict[Any, Any]
    dcp: Any
    parity: Any
    balanced: Any
    plans: Any
    cores: dict[tuple[Any, Any], Any]
    max_seq: Any | int
    latent: Tensor
    uv_gathered: Any | None
    dcp_args: Any | dict[Any, Any]
