# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
import torch
from torch import Tensor
from collections.abc import Sequence
log: Logger
def make_prim(
    schema: str,
    impl_aten: Any,
    return_type: Any = ...,
    doc: str = '',
    tags: Sequence[torch.Tag] | None = None,
) -> Any: ...
def eager_force_stride(input_tensor: Tensor, stride: Any) -> Tensor: ...
def eager_prepare_softmax(x: Tensor, dim: int) -> tuple[Tensor, Tensor]: ...
seed: Any
seeds: Any
lookup_seed: Any
random: Any
randint: Any
def _reserve_rng_state(device: torch.device, used_offset: Any) -> Any: ...
def _rand_eager_offset_impl(offset: Any, device: torch.device) -> Tensor: ...
def _rand_eager_offsets_impl(offsets: Any, device: torch.device) -> Tensor: ...
def _rand_eager_offsets_meta(offsets: Any, device: torch.device) -> Any: ...
rand_eager_offset: Any
rand_eager_offsets: Any
force_stride_order: Any
_unsafe_index_put_: Any
fma: Any
def _fma_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def _fma_backward(ctx: Any, grad: Any) -> tuple[Any, Any, Any]: ...
prepare_softmax_online: Any
def _flattened_index_to_nd(indices: Any, width: Any) -> list[Any]: ...
def _flatten_index(indices: Any, width: Any) -> Any: ...
def _low_memory_max_pool_with_offsets_aten(
    self: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
) -> tuple[Any, Any]: ...
def _low_memory_max_pool_offsets_to_indices_aten(
    offsets: Any,
    kernel_size: Any,
    input_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
) -> Any: ...
_low_memory_max_pool_with_offsets: Any
_low_memory_max_pool_offsets_to_indices: Any
def _cvt_e8m0_rceil_aten(inp: Tensor) -> Tensor: ...
cvt_e8m0_rceil: Any
