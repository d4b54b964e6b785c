# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
from mlx import nn  # type: ignore[import-not-found, import-untyped]
_BLOCK_SUM_ONCE_HEADER: str
_HEAD: str
_PRE_NORM: str
def _source(pre_norm: bool) -> str: ...
_PRE_NORM_ONLY: str
_NORM_ADD_INPUTS: list[str]
_norm_add_norm_kernel: object
_norm_add_kernel: object
_pre_norm_kernel: object
def norm_add_norm(
    branch: mx.array,
    stream: mx.array,
    *,
    alpha: mx.array,
    beta: mx.array,
    post_weight: mx.array | None,
    post_eps: float,
    next_norm: nn.RMSNorm | None,
) -> tuple[mx.array, mx.array | None]: ...
def pre_norm(stream: mx.array, norm: nn.RMSNorm, *, dtype: mx.Dtype) -> mx.array: ...
