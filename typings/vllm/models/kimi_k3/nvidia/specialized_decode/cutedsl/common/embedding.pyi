# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.distributed.parallel_state import GroupCoordinator
from functools import cache
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
class EmbeddingGather:
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
@cache
def compile_gather(dtype: Any, shard: Any, arch: Any) -> Any: ...
class PreparedEmbedding:
    def __init__(self, embedding: Any, tp: Any, rank: Any) -> None: ...
    def run(self, ids: Any, out: Any) -> Any: ...
    group: GroupCoordinator
    weight: Any
    start: Any
    vocab: Any
    kernels: dict[dtype, Any]
