# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.optimizers import optimizers as optimizers, schedulers as schedulers
from mlx.optimizers.optimizers import *
from mlx.optimizers.schedulers import *
