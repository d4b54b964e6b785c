# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
CORES: tuple[str, str]
BALANCED_Q1_BATCH: int
@cache
def compile_core(
    batch: Any,
    heads: Any,
    pitch: Any,
    specs: Any,
    device: Any,
    dcp: Any = 0,
    sms: Any = 148,
    q: Any = 1,
    cap: Any = 64,
    partials: Any = 'bf16',
) -> Any: ...
def core_for(
    batch: Any,
    core: Any = 'auto',
    q: Any = 1,
    dcp: Any = False,
    balanced: Any = False,
) -> Any: ...
def pad_requests(
    batch: Any,
    block_table: Any,
    lengths: Any,
    totals: Any = None,
) -> tuple[Any, Any, Any]: ...
class PreparedMla:
    def __init__(
        self,
        attention: Any,
        pitches: Any,
        query_scratch: Any,
        *,
        max_context: Any = None,
        dcp: Any = None,
        parity: Any = 0,
        queries: Any = (1,),
        balanced: Any = None,
        plans: Any = True,
    ) -> None: ...
    def prepare_cache(self, kv: Any) -> Self: ...
    def prepare_dcp(self, batch: Any) -> None: ...
    def plan(self, lengths: Any, batch: Any, q: Any = 1) -> None: ...
    def stock_core(
        self,
        cache: Any,
        block_table: Any,
        lengths: Any,
        batch: Any,
        q: Any = 1,
        totals: Any = None,
    ) -> None: ...
    def run(
        self,
        projected: Any,
        out: Any,
        *,
        cache: Any,
        slots: Any,
        block_table: Any,
        lengths: Any,
        totals: Any = None,
        q: Any = 1,
    ) -> Any: ...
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
