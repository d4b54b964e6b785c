# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
_CHUNK: int
_WARPS: int
_SPLIT: int
_classes: Any
_compiled: dict[tuple[Any, ...], Any]
def _build() -> tuple[Any, Any]: ...
def _fakes(*specs: Any) -> list[Any]: ...
def _flat_bytes(t: torch.Tensor) -> torch.Tensor: ...
def _stream() -> Any: ...
def _compile(key: tuple[Any, ...], fakes: list[Any], *scalars: Any) -> Any: ...
def gate_up(
    x: torch.Tensor,
    ids: torch.Tensor,
    w1: torch.Tensor,
    w1_sf: torch.Tensor,
    alpha: torch.Tensor,
    act: torch.Tensor,
    wsh: torch.Tensor,
    ssh: torch.Tensor,
    gssh: torch.Tensor,
    sact: torch.Tensor,
) -> None: ...
def down_combine(
    act: torch.Tensor,
    ids: torch.Tensor,
    tw: torch.Tensor,
    w2: torch.Tensor,
    w2_sf: torch.Tensor,
    alpha2: torch.Tensor,
    sact: torch.Tensor,
    wsd: torch.Tensor,
    ssd: torch.Tensor,
    gssd: torch.Tensor,
    out: torch.Tensor,
) -> None: ...
