# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.modules.activation import ReLU
from torch.nn.modules.linear import Linear
import torch.nn as nn
class Net(nn.Module):
    def __init__(self) -> None: ...
    linear: Linear
    relu: ReLU
