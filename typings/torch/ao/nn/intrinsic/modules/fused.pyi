# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import torch
class _FusedModule(torch.nn.Sequential): ...
class ConvReLU1d(_FusedModule):
    def __init__(self, conv: Any, relu: Any) -> None: ...
class ConvReLU2d(_FusedModule):
    def __init__(self, conv: Any, relu: Any) -> None: ...
class ConvReLU3d(_FusedModule):
    def __init__(self, conv: Any, relu: Any) -> None: ...
class LinearReLU(_FusedModule):
    def __init__(self, linear: Any, relu: Any) -> None: ...
class ConvBn1d(_FusedModule):
    def __init__(self, conv: Any, bn: Any) -> None: ...
class ConvBn2d(_FusedModule):
    def __init__(self, conv: Any, bn: Any) -> None: ...
class ConvBnReLU1d(_FusedModule):
    def __init__(self, conv: Any, bn: Any, relu: Any) -> None: ...
class ConvBnReLU2d(_FusedModule):
    def __init__(self, conv: Any, bn: Any, relu: Any) -> None: ...
class ConvBn3d(_FusedModule):
    def __init__(self, conv: Any, bn: Any) -> None: ...
class ConvBnReLU3d(_FusedModule):
    def __init__(self, conv: Any, bn: Any, relu: Any) -> None: ...
class BNReLU2d(_FusedModule):
    def __init__(self, batch_norm: Any, relu: Any) -> None: ...
class BNReLU3d(_FusedModule):
    def __init__(self, batch_norm: Any, relu: Any) -> None: ...
class LinearBn1d(_FusedModule):
    def __init__(self, linear: Any, bn: Any) -> None: ...
class LinearLeakyReLU(_FusedModule):
    def __init__(self, linear: Any, leaky_relu: Any) -> None: ...
class LinearTanh(_FusedModule):
    def __init__(self, linear: Any, tanh: Any) -> None: ...
class ConvAdd2d(_FusedModule):
    def __init__(self, conv: Any, add: Any) -> None: ...
    def forward(self, x1: Any, x2: Any) -> Any: ...  # type: ignore[override]
    add: Any
class ConvAddReLU2d(_FusedModule):
    def __init__(self, conv: Any, add: Any, relu: Any) -> None: ...
    def forward(self, x1: Any, x2: Any) -> Any: ...  # type: ignore[override]
    add: Any
    relu: Any
__all__ = [
    'ConvReLU1d',
    'ConvReLU2d',
    'ConvReLU3d',
    'LinearReLU',
    'ConvBn1d',
    'ConvBn2d',
    'ConvBnReLU1d',
    'ConvBnReLU2d',
    'ConvBn3d',
    'ConvBnReLU3d',
    'BNReLU2d',
    'BNReLU3d',
    'LinearBn1d',
    'LinearLeakyReLU',
    'LinearTanh',
    'ConvAdd2d',
    'ConvAddReLU2d',
]
