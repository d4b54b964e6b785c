# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.distributed.engram_pool import EngramTable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.engram_pool import EngramFetch, EngramPool, EngramPrefetch
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.models.deepseek_v41.common.engram import (
    Engram,
    EngramBatch,
    EngramLayout,
    ParallelEngramEmbedding,
)
from vllm.triton_utils import tl, triton
SCALE_BLOCK: int
_SCALE: tl.constexpr
@triton.jit(do_not_specialize=['num_rows'])
def _dequant_rows_kernel(
    packed: Any,
    out: Any,
    num_rows: Any,
    ROW_STRIDE: tl.constexpr,
    DIM: tl.constexpr,
    PACKED_FP4: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_tokens', 'table'])
def _unpack_fp8_kernel(
    rows: Any,
    slots: Any,
    ready: Any,
    values: Any,
    scales: Any,
    num_tokens: Any,
    table: Any,
    HEADS: tl.constexpr,
    DIM: tl.constexpr,
    ROW_STRIDE: tl.constexpr,
    PLACED: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class PoolEngramEmbedding(ParallelEngramEmbedding):
    def __init__(
        self,
        num_embeddings: int,
        dim: int,
        head_sizes: tuple[int, ...],
        packed_fp4: bool,
        pool: EngramPool,
        name: str,
    ) -> None: ...
    def process_weights_after_loading(self) -> None: ...
    def lookup(
        self,
        indices: torch.Tensor,
        out: torch.Tensor,
        background: bool = False,
    ) -> None: ...
    pool: EngramPool
    table: EngramTable | None
class PoolEngram(Engram):
    def _create_embedding(
        self,
        layout: EngramLayout,
        layer_hash_index: int,
    ) -> ParallelEngramEmbedding: ...
class PoolEngramBatch(EngramBatch):
    def __init__(self, layers: list[Engram], max_tokens: int) -> None: ...
    @classmethod
    def create(cls, layers: list[Engram], max_tokens: int) -> EngramBatch | None: ...
    def prepare_embeddings(self, hashes: torch.Tensor) -> None: ...
    def _unpack(self, fetch: EngramFetch, index: int) -> None: ...
    def wkv_input(self, layer: Engram, num_tokens: int) -> QuantizedActivation: ...
    first: int
    prefetch: EngramPrefetch
    _num_tokens: int
