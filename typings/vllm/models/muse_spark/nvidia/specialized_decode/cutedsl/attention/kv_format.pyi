# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
HEAD_DIM: int
PAGE: int
PAGE_SLOTS: tuple[int, int]
KINDS: tuple[str, str]
FP8_STORAGE: tuple[dtype, dtype]
class KvQuant(NamedTuple):
    kind: str
    k_scale: float
    v_scale: float
class KvLayout(NamedTuple):
    kind: str
    slots: int = ...
    @property
    def shift(self) -> int: ...
BF16: KvLayout
def elem_bytes(kind: str) -> int: ...
def kind_of(quant: KvQuant | None) -> str: ...
def layout_of(kv_cache: torch.Tensor, kind: str) -> KvLayout: ...
def layout_ok(kv_cache: torch.Tensor, num_kv_heads: int, kind: str) -> bool: ...
