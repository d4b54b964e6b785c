# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
KERNELS: tuple[str, str]
FI_KERNEL: dict[str, str]
def dsa_on_flashinfer(attention: Any) -> bool: ...
def fi_kernels(kv_cache_dtype: Any) -> tuple[str, ...]: ...
def kernel_for(rows: Any, dcp: Any, kernels: Any, heads: Any = None) -> Any: ...
def plan_rows_for(rows: Any, capacities: Any = None) -> Any: ...
class _Plans:
    def __init__(self) -> None: ...
    def plan(self, device: Any, shapes: Any, fmt: Any, topk: Any) -> None: ...
    def get(self, device: Any, rows: Any, heads: Any, lse: Any, fmt: Any, topk: Any) -> Any: ...
    plans: dict[tuple[Any, ...], object]
def _offsets(capacity: Any, rows: Any, device: Any) -> Any: ...
PLANS: _Plans
class FlashInferCore:
    def __init__(
        self,
        impl: Any,
        layer: Any,
        heads: Any,
        buffers: Any,
        kernels: Any,
        dcp: Any = 1,
        rank: Any = 0,
        capacities: Any = None,
        widths: Any = (),
    ) -> None: ...
    def convert(
        self,
        topk: Any,
        metadata: Any,
        rows: Any,
        stride_rows: Any,
        interleave: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def run(self, query: Any, cache: Any, topk: Any, metadata: Any) -> Any: ...
    def rows(self, cache: Any, block_size: Any) -> Any: ...
    def decode(
        self,
        query: Any,
        cache: Any,
        slots: Any,
        valid: Any,
        block_size: Any,
    ) -> tuple[Any, Any]: ...
    def prims_ts(
        self,
        query: Any,
        kv: Any,
        slots: Any,
        valid: Any,
        latent: Any,
        lse: Any,
    ) -> None: ...
    def trtllm(
        self,
        query: Any,
        kv: Any,
        stride_rows: Any,
        slots: Any,
        valid: Any,
        latent: Any,
        lse: Any,
        block_size: Any,
    ) -> None: ...
    impl: Any
    layer: Any
    heads: Any
    slots: Any
    valid: Any
    latent: Any
    lse: Any
    kernels: Any
    dcp: Any
    rank: Any
    fmt: Any | str
    topk: Any
    device: Any
    plan_rows: dict[Any, tuple[Any, Any]]
    widths: list[Any]
