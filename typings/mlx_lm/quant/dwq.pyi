# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
def compute_dwq_targets(
    model: Any,
    save_dir: Any,
    train_data: Any,
    valid_data: Any,
    batch_size: Any,
    max_seq_length: Any,
    seed: Any,
) -> None: ...
def dwq_quantize(
    model: Any,
    target_fn: Any,
    opt: Any,
    train_data: Any,
    valid_data: Any,
    batch_size: Any,
    max_seq_length: Any,
    seed: Any,
    dtype: mx.Dtype = ...,
    gradient_checkpoint: bool = False,
    temperature: float = 2.0,
) -> None: ...
def load_data(
    tokenizer: Any,
    data_path: str,
    num_samples: int,
    max_seq_length: int,
    num_valid_samples: int = 32,
) -> tuple[list[Any], list[Any]]: ...
def main() -> None: ...
