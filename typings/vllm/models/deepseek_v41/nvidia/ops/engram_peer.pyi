# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.deepseek_v41.common.engram import Engram
@triton.jit(do_not_specialize=['num_tokens'])
def _peer_lookup_kernel(
    metadata: Any,
    id_ptrs: Any,
    output: Any,
    num_tokens: Any,
    HEADS: tl.constexpr,
    LAYERS: tl.constexpr,
    DP: tl.constexpr,
    RANK: tl.constexpr,
    DIM: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class EngramPeerExchange:
    def __init__(self, layers: list[Engram], max_tokens: int) -> None: ...
    @classmethod
    def create(cls, layers: list[Engram], max_tokens: int) -> EngramPeerExchange | None: ...
    def exchange(self, hashes: torch.Tensor, slot: int) -> torch.Tensor: ...
    dp_size: int
    dp_rank: int
    num_layers: int
    hash_start: int
    heads: int
    dim: int
    ids: Tensor
    rows: Tensor
    id_handle: _SymmetricMemory
    row_handle: _SymmetricMemory
    metadata: Tensor
    id_ptrs: Tensor
    row_ptrs: Tensor
