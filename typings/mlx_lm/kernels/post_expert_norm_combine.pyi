# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
_EXPERT_COMBINE_SOURCE: str
_expert_combine_kernel: object
def post_expert_norm_combine(
    experts: mx.array,
    weights: mx.array,
    *,
    norm_weight: mx.array,
    eps: float,
) -> mx.array: ...
