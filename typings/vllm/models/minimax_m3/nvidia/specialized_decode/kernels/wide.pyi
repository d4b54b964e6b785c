# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
H: int
KO: int
MAX_ROWS: int
def _rows_ext() -> Any: ...
class WideError(RuntimeError): ...
class WideOProj:
    def __init__(
        self,
        o_weight: torch.Tensor,
        o_weight_scale: torch.Tensor,
        out: torch.Tensor,
    ) -> None: ...
    def build(self, rows: tuple[int, ...]) -> None: ...
    def __call__(self, xq: torch.Tensor, xsf: torch.Tensor) -> torch.Tensor: ...
    w: Tensor
    ws: Tensor
    out: Tensor
class WideFront:
    def __init__(
        self,
        qkv_weight: torch.Tensor,
        qkv_weight_scale: torch.Tensor,
        xq: torch.Tensor,
        xsf: torch.Tensor,
        out: torch.Tensor,
    ) -> None: ...
    def build(self, rows: tuple[int, ...], compile_gemv: bool = True) -> None: ...
    def __call__(self, hidden: torch.Tensor) -> torch.Tensor: ...
    def quantized(self, xq: torch.Tensor, xsf: torch.Tensor) -> torch.Tensor: ...
    w: Tensor
    ws: Tensor
    n: int
    xq: Tensor
    xsf: Tensor
    out: Tensor
    _ext: Any
