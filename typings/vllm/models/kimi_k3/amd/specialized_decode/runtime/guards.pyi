# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from collections.abc import Mapping
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
def _need(reasons: list[str]): ...
def weight_reasons(model: Any) -> list[str]: ...
def mla_weight_reasons(model: Any) -> list[str]: ...
def _mla_reasons(p: str, w: Any, need: Any) -> list[str]: ...
def cache_reasons(caches: Mapping[str, Any]) -> list[str]: ...
class FailStop:
    CHECK_EVERY: int = ...
    def __init__(self, failed: torch.Tensor, rank: int, world: int, group: Any) -> None: ...
    def after_step(self) -> None: ...
    failed: Tensor
    rank: int
    world: int
    group: Any
    host: Tensor
    copied: Event | None
    seen: bool
    steps: int
MLA_HEADS: int
MLA_Q: int
MLA_KV: int
MLA_NOPE: int
MLA_ROPE: int
MLA_V: int
