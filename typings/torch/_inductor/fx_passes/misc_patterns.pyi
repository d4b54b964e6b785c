# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx
import torch.fx.graph
from torch._ops import _OpNamespace
import functools
import torch
from torch.utils._ordered_set import OrderedSet
aten: _OpNamespace
@functools.cache
def _misc_patterns_init(input_device: torch.device | None = None) -> None: ...
class NumpyCompatNormalization:
    numpy_compat: dict[str, tuple[str, ...]] = ...
    inverse_mapping: dict[str, str]
    cache: dict[torch.fx.graph.Target, OrderedSet[str]]
    def __init__(self) -> None: ...
    def __call__(self, graph: torch.fx.Graph) -> None: ...
numpy_compat_normalization: NumpyCompatNormalization
