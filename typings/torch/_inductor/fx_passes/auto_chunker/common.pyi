# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from typing import Any
from torch.fx import Node
class CantChunk(RuntimeError): ...
@dataclasses.dataclass
class ChunkingMeta:
    scale_by: Node | None = None
    chunk_dim: int | None = None
    need_sum: bool = False
    def __post_init__(self) -> None: ...
    def copy(self, **kwargs: Any) -> ChunkingMeta: ...
    @staticmethod
    def equal(
        lhs_meta: ChunkingMeta,
        rhs_meta: ChunkingMeta,
        skip_scale_by: bool = False,
    ) -> bool: ...
    def chunked_by_dim(self, dim: int) -> bool: ...
    @staticmethod
    def is_nop(meta: ChunkingMeta | None) -> bool: ...
