# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
ROWS: int
def compute_logits(logits_processor: Any, lm_head: Any, normed: torch.Tensor) -> Any: ...
