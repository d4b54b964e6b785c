# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from typing import Optional
from mlx_lm.tuner.callbacks import TrainingCallback as TrainingCallback
def _clear_cache(threshold: int): ...
def grad_checkpoint(layer): ...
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
def default_loss(model, batch, lengths): ...
def iterate_batches(dataset, batch_size, max_seq_length, loop=False, seed=None, comm_group=None): ...
def evaluate(model, dataset, batch_size, num_batches, max_seq_length=2048, loss: callable=..., iterate_batches: callable=..., clear_cache_threshold: int=0, progress_callback: Optional[callable]=None): ...  # type: ignore[valid-type]
def train(model, optimizer, train_dataset, val_dataset=None, args: TrainingArgs=..., loss: callable=..., iterate_batches: callable=..., training_callback: TrainingCallback=None): ...  # type: ignore[assignment, valid-type]
