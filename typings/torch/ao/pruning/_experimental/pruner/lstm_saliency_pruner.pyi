# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import nn
from torch.ao.pruning._experimental.pruner.base_structured_sparsifier import (
    BaseStructuredSparsifier,
)
class LSTMSaliencyPruner(BaseStructuredSparsifier):
    def update_mask(self, module: nn.Module, tensor_name: str, **kwargs: Any) -> None: ...
