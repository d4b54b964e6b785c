# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
def load_data(tokenizer: Any, num_samples: int, sequence_length: int) -> mx.array: ...
