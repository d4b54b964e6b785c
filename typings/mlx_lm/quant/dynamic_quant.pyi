# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
def eval_ppl(model: Any, data: Any, batch_size: Any = 8) -> Any: ...
def estimate_sensitivities(
    model: Any,
    data: Any,
    low_bits: Any,
    low_group_size: Any,
    high_bits: Any,
    high_group_size: Any,
    batch_size: int = 4,
    gradient_accum_dtype: mx.Dtype = ...,
    gradient_checkpoint: bool = False,
) -> Any: ...
def estimate_threshold(
    model: Any,
    sensitivities: Any,
    target_bpw: Any,
    low_bits: Any,
    low_group_size: Any,
    high_bits: Any,
    high_group_size: Any,
) -> Any: ...
def main() -> None: ...
