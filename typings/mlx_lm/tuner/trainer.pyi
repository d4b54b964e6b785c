# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass, field
from typing import Optional
from mlx_lm.tuner.callbacks import TrainingCallback as TrainingCallback
def _clear_cache(threshold: int) -> None: ...
def grad_checkpoint(layer: Any) -> None: ...
@dataclass
class TrainingArgs:
    batch_size: int = field(default=4)
    iters: int = field(default=100)
    val_batches: int = field(default=25)
    steps_per_report: int = field(default=10)
    steps_per_eval: int = field(default=200)
    steps_per_save: int = field(default=100)
    max_seq_length: int = field(default=2048)
    adapter_file: str = field(default='adapters.safetensors')
    grad_checkpoint: bool = field(default=False)
    grad_accumulation_steps: int = field(default=1)
    clear_cache_threshold: int = field(default=0)
def default_loss(model: Any, batch: Any, lengths: Any) -> tuple[Any, Any]: ...
def iterate_batches(
    dataset: Any,
    batch_size: Any,
    max_seq_length: Any,
    loop: Any = False,
    seed: Any = None,
    comm_group: Any = None,
) -> Any: ...
def evaluate(
    model: Any,
    dataset: Any,
    batch_size: Any,
    num_batches: Any,
    max_seq_length: Any = 2048,
    loss: callable = ...,  # type: ignore[valid-type]
    iterate_batches: callable = ...,  # type: ignore[valid-type]
    clear_cache_threshold: int = 0,
    progress_callback: Optional[callable] = None,  # type: ignore[valid-type]
) -> Any: ...
def train(
    model: Any,
    optimizer: Any,
    train_dataset: Any,
    val_dataset: Any = None,
    args: TrainingArgs = ...,
    loss: callable = ...,  # type: ignore[valid-type]
    iterate_batches: callable = ...,  # type: ignore[valid-type]
    training_callback: TrainingCallback = None,  # type: ignore[assignment]
) -> None: ...
