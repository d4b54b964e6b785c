# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from typing import Any
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
def quantize(w: Any, bits: Any, scales: Any, biases: Any) -> Any: ...
class Catcher(nn.Module):
    def __init__(self, module: Any) -> None: ...
    def __call__(self, x: Any, *args: Any, **kwargs: Any) -> Any: ...
    module: Any
    H: array
def gptq_quantize(
    model: Any,
    data: Any,
    bits: Any,
    group_size: Any,
    fallback_bits: Any,
    fallback_group_size: Any,
    batch_size: Any = 8,
) -> tuple[Any, dict[Any, Any]]: ...
def main() -> None: ...
