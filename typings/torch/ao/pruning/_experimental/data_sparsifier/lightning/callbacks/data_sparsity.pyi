# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch.nn.modules.module import Module
from typing import Any
import pytorch_lightning as pl  # type: ignore[import-not-found, import-untyped]
class PostTrainingDataSparsity(pl.callbacks.Callback):
    def __init__(self, data_sparsifier_class: Any, data_sparsifier_args: Any) -> None: ...
    def on_fit_end(self, trainer: Any, pl_module: Any) -> None: ...
    data_sparsifier_class: Any
    data_sparsifier_args: Any
    data_sparsifier: Any
    sparsified: Module | None
class TrainingAwareDataSparsity(pl.callbacks.Callback):
    def __init__(
        self,
        data_sparsifier_class: Any,
        data_sparsifier_args: Any,
        data_scheduler_class: Any,
        data_scheduler_args: Any,
    ) -> None: ...
    def on_train_start(self, trainer: Any, pl_module: Any) -> None: ...
    def on_train_epoch_start(self, trainer: Any, pl_module: Any) -> None: ...
    def __create_config_based_on_state(self, pl_module: Any) -> Any: ...
    def on_train_epoch_end(self, trainer: Any, pl_module: Any) -> None: ...
    def on_train_end(self, trainer: Any, pl_module: Any) -> None: ...
    data_sparsifier_class: Any
    data_sparsifier_args: Any
    data_scheduler_class: Any
    data_scheduler_args: Any
    data_sparsifier: Any
    data_scheduler: Any
    sparsified: Module | None
    data_sparsifier_state_dict: Any
