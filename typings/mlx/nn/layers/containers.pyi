# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx.nn.layers.base import Module
class Sequential(Module):
    def __init__(self, *modules: Any) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    layers: list[Any]
