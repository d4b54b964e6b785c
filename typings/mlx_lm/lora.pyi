# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
import yaml  # type: ignore[import-not-found, import-untyped]
from mlx_lm.tuner.trainer import TrainingCallback
yaml_loader = yaml.SafeLoader
CONFIG_DEFAULTS: dict[str, object]
def build_parser(): ...
def train_model(args, model: nn.Module, train_set, valid_set, training_callback: TrainingCallback=None): ...  # type: ignore[assignment]
def evaluate_model(args, model: nn.Module, test_set): ...
def run(args, training_callback: TrainingCallback=None): ...  # type: ignore[assignment]
def main(): ...
