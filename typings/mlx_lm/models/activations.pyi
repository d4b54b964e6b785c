# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from functools import partial
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
@partial(mx.compile, shapeless=True)
def swiglu(gate: Any, x: Any) -> Any: ...
@partial(mx.compile, shapeless=True)
def precise_swiglu(h: Any, gate: Any, x: Any) -> Any: ...
@partial(mx.compile, shapeless=True)
def swiglu_oai(
    gate: mx.array,
    x: mx.array,
    alpha: float = 1.702,
    limit: float = 7.0,
) -> mx.array: ...
class SwigluOAI(nn.Module):
    def __init__(self, alpha: float = 1.702, limit: float = 7.0) -> None: ...
    def __call__(self, x: mx.array, gate: mx.array) -> mx.array: ...
    _alpha: float
    _limit: float
@partial(mx.compile, shapeless=True)
def xielu(x: Any, alpha_p: Any, alpha_n: Any, beta: Any, eps: Any) -> array: ...
class XieLU(nn.Module):
    def __init__(
        self,
        alpha_p_init: Any = 0.8,
        alpha_n_init: Any = 0.8,
        beta: Any = 0.5,
        eps: Any = -1e-06,
    ) -> None: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    alpha_p: array
    alpha_n: array
    beta: array
    eps: array
