# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
THREADS: int
VECTOR_BYTES: int
MAX_CTAS: int
class StreamEmbedding:
    def __init__(self, hidden: int, hc_mult: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        ids_ptr: cute.Pointer,
        table_ptr: cute.Pointer,
        embedding_ptr: cute.Pointer,
        streams_ptr: cute.Pointer,
        rows: Int32,
        vocab: Int32,
        num_ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        ids: cute.Tensor,
        table: cute.Tensor,
        embedding: cute.Tensor,
        streams: cute.Tensor,
        rows: Int32,
        vocab: Int32,
        num_ctas: Int32,
    ) -> None: ...
    row_vectors: int
    hc_mult: int
def _pointer(address: int, align: int = ...) -> Any: ...
@cache
def _kernel(device_index: int, hidden: int, hc_mult: int) -> Any: ...
def embed_streams(
    ids: torch.Tensor,
    table: torch.Tensor,
    embedding: torch.Tensor,
    streams: torch.Tensor,
) -> None: ...
class ReplicatedEmbedding:
    @classmethod
    def create(cls, embed: nn.Module, hc_mult: int) -> ReplicatedEmbedding | None: ...
    def __init__(self, embed: VocabParallelEmbedding, hc_mult: int) -> None: ...
    def accepts(self, ids: torch.Tensor) -> bool: ...
    def __call__(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    table: Tensor | Any
    hc_mult: int
