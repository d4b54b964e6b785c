# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
def compute_fly_entropy(
    values: torch.Tensor,
    entropy_top_k: int,
    *,
    from_logits: bool = False,
) -> torch.Tensor: ...
