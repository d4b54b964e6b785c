# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx_lm.tuner import trainer as trainer, utils as utils
from mlx_lm.tuner.trainer import TrainingArgs as TrainingArgs, evaluate as evaluate, train as train
from mlx_lm.tuner.utils import linear_to_lora_layers as linear_to_lora_layers
