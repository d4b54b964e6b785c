# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, tldevice, triton
libdevice = tldevice
@triton.jit
def _maximum(x: Any, y: Any) -> Any: ...
@triton.jit
def _accumulate(
    numerator: Any,
    denominator: Any,
    maximum: Any,
    key: Any,
    z: Any,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def _store_summary(
    Mean: Any,
    slot: Any,
    dim: Any,
    numerator: Any,
    denominator: Any,
    MEAN_BLOCK: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def _replay_ring(
    Ring: Any,
    base: Any,
    first: Any,
    last: Any,
    dim: Any,
    RING_CAPACITY: tl.constexpr,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def _update_decode_values(
    slot: Any,
    position: Any,
    base: Any,
    dim: Any,
    key: Any,
    z: Any,
    Mean: Any,
    Ring: Any,
    RING_CAPACITY: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def _update_decode(
    Key: Any,
    Z: Any,
    Slots: Any,
    Positions: Any,
    RingBase: Any,
    Mean: Any,
    Ring: Any,
    KEY_STRIDE: tl.constexpr,
    Z_STRIDE: tl.constexpr,
    RING_CAPACITY: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def summary_layout(mean: torch.Tensor) -> tuple[int, int]: ...
def update_decode(
    key: Any,
    z: Any,
    slots: Any,
    positions: Any,
    ring_base: Any,
    mean: Any,
    ring: Any,
    capacity: Any,
) -> None: ...
@triton.jit
def _update_verify(
    Key: Any,
    Z: Any,
    Slots: Any,
    QueryStart: Any,
    SeqLens: Any,
    RingBase: Any,
    Mean: Any,
    Ring: Any,
    KEY_ROW_STRIDE: tl.constexpr,
    KEY_DIM_STRIDE: tl.constexpr,
    Z_ROW_STRIDE: tl.constexpr,
    Z_DIM_STRIDE: tl.constexpr,
    RING_CAPACITY: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def update_verify(
    key: Any,
    z: Any,
    slots: Any,
    query_start_loc: Any,
    seq_lens: Any,
    ring_base: Any,
    mean: Any,
    ring: Any,
    capacity: Any,
) -> None: ...
@triton.jit
def _build_prefill_groups(
    Slots: Any,
    Positions: Any,
    Owners: Any,
    QueryStart: Any,
    Metadata: Any,
    POSITION_STRIDE: tl.constexpr,
) -> None: ...
def build_prefill_groups(
    slots: Any,
    positions: Any,
    owners: Any,
    query_start_loc: Any,
) -> torch.Tensor: ...
@triton.jit
def _update_prefill(
    Key: Any,
    Z: Any,
    Metadata: Any,
    Positions: Any,
    RingBase: Any,
    Mean: Any,
    Ring: Any,
    POSITION_STRIDE: tl.constexpr,
    KEY_ROW_STRIDE: tl.constexpr,
    KEY_DIM_STRIDE: tl.constexpr,
    Z_ROW_STRIDE: tl.constexpr,
    Z_DIM_STRIDE: tl.constexpr,
    RING_CAPACITY: tl.constexpr,
    MEAN_BLOCK: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def _write_ring(
    Key: Any,
    Z: Any,
    RingSlots: Any,
    Ring: Any,
    KEY_ROW_STRIDE: tl.constexpr,
    KEY_DIM_STRIDE: tl.constexpr,
    Z_ROW_STRIDE: tl.constexpr,
    Z_DIM_STRIDE: tl.constexpr,
) -> None: ...
def update_prefill(
    key: Any,
    z: Any,
    metadata: Any,
    positions: Any,
    ring_base: Any,
    ring_slots: Any,
    mean: Any,
    ring: Any,
    capacity: Any,
) -> None: ...
