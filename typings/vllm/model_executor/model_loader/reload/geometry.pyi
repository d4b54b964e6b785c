# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
Box = tuple[tuple[int, int], ...]
class Fallback(Exception): ...
@dataclass(frozen=True, slots=True)
class Region:
    offset: int
    shape: tuple[int, ...]
    stride: tuple[int, ...]
@dataclass(frozen=True, slots=True)
class Write:
    src: Box
    module: str
    tensor: str
    dst: Region
    dtype: torch.dtype | None = None
def box_and_region(
    ckpt_shape: tuple[int, ...],
    src_offset: int,
    dims: list[tuple[int, int, int]],
) -> tuple[Box, tuple[int, ...], tuple[int, ...]]: ...
def merge_writes(writes: list[Write]) -> list[Write]: ...
def _merge(a: Write, b: Write) -> Write | None: ...
_MAX_RUNS: int
def byte_span(
    byte_offset: int,
    shape: tuple[int, ...],
    stride: tuple[int, ...],
    itemsize: int,
) -> tuple[int, int]: ...
def byte_runs(
    byte_offset: int,
    shape: tuple[int, ...],
    stride: tuple[int, ...],
    itemsize: int,
) -> list[tuple[int, int]]: ...
