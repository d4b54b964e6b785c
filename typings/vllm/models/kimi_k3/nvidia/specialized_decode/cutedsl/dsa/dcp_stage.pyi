# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.cute import Tensor  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any
from functools import cache
@cache
def projected_rows(device: Any, rows: Any, gathered: Any) -> Any: ...
def compile_dcp_value(
    heads: Any,
    dcp: Any,
    batch: Any,
    uv: Any,
    pitch: Any,
    device: Any,
    sms: Any,
    q: Any,
    q_heads: Any,
    fp8: Any,
    lse_base_e: Any,
    partials: Any,
    cap: Any = 64,
    pushed: Any = False,
) -> Any: ...
def publish_args(box: Any, parity: Any) -> tuple[Tensor, Any, Any]: ...
def local_slots(
    metadata: Any,
    topk: Any,
    dcp: Any,
    rank: Any,
    interleave: Any,
    stride_rows: Any,
) -> Any: ...
def run_value(
    kernel: Any,
    box: Any,
    parity: Any,
    publish: Any,
    heads: Any,
    core: Any,
    lengths: Any,
    uv: Any,
    projected: Any,
    out: Any,
    w_uv: Any = None,
) -> Any: ...
