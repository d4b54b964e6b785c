# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.models.minimax_m3.nvidia.specialized_decode.kernels._comm import PeerTransport
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
logger: _VllmLogger
@triton.jit(do_not_specialize=['rank'])
def _peer_barrier_kernel(
    epoch_ptr: Any,
    flag_table_ptr: Any,
    rank: Any,
    WORLD: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['rank', 'shard_size', 'vocab_size'])
def _push_shard_kernel(
    src_ptr: Any,
    table_ptr: Any,
    fence_ptr: Any,
    rank: Any,
    shard_size: Any,
    vocab_size: Any,
    DTYPE: tl.constexpr,
    WORLD: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class PeerShards:
    def __init__(
        self,
        weight: torch.Tensor,
        max_rows: int,
        name: str,
        extra_bytes: int = 0,
    ) -> None: ...
    def barrier(self) -> None: ...
    world: int
    rank: int
    shard: int
    dtype: _torch__C_dtype
    max_rows: int
    _transport: PeerTransport
    local: Tensor
    table: Tensor
    flag_table: Tensor
    epoch: Tensor
_HEAD_DTYPES: tuple[_torch__C_dtype, _torch__C_dtype]
def _tl_dtype(dtype: torch.dtype) -> Any: ...
def peer_logits_unsupported(lm_head: nn.Module, logits_processor: nn.Module) -> str: ...
class PeerPushedLogits:
    BLOCK: int = ...
    def __init__(self, lm_head: Any, logits_processor: Any, max_rows: int, name: str) -> None: ...
    def warm_up(self) -> None: ...
    def __call__(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def _push(self, rows: int) -> None: ...
    _lm_head: Any
    _name: str
    vocab_size: Any
    max_rows: int
    _shards: PeerShards | None
    _full: Tensor | None
    _table: Tensor | None
    _fence: Tensor | None
def peer_logits(
    lm_head: Any,
    logits_processor: Any,
    max_rows: int,
    name: str = 'target_logits',
) -> PeerPushedLogits: ...
