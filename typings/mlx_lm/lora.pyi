# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
import yaml  # type: ignore[import-not-found, import-untyped]
from mlx_lm.tuner.trainer import TrainingCallback
yaml_loader = yaml.SafeLoader
CONFIG_DEFAULTS: dict[str, object]
def build_parser() -> Any: ...
def train_model(
    args: Any,
    model: nn.Module,
    train_set: Any,
    valid_set: Any,
    training_callback: TrainingCallback = None,  # type: ignore[assignment]
) -> None: ...
def evaluate_model(args: Any, model: nn.Module, test_set: Any) -> None: ...
def run(args: Any, training_callback: TrainingCallback = None) -> None: ...  # type: ignore[assignment]
def main() -> None: ...
