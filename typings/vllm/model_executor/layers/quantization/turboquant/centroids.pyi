# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import lru_cache
import torch  # type: ignore[import-not-found, import-untyped]
def _gaussian_pdf(x: float, sigma2: float) -> float: ...
def _trapz(f: Any, a: float, b: float, n: int = 200) -> float: ...
def solve_lloyd_max(
    d: int,
    bits: int,
    max_iter: int = 200,
    tol: float = 1e-10,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@lru_cache(maxsize=32)
def get_centroids(d: int, bits: int) -> torch.Tensor: ...
