# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.nn import layers as layers, utils as utils, init as init, losses as losses
from mlx.nn.layers import *
from mlx.nn.utils import average_gradients as average_gradients, value_and_grad as value_and_grad
