# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.ao.pruning.sparsifier import base_sparsifier
class NearlyDiagonalSparsifier(base_sparsifier.BaseSparsifier):
    def __init__(self, nearliness: int = 1) -> None: ...
    def update_mask(  # type: ignore[override]
        self,
        module: Any,
        tensor_name: Any,
        nearliness: Any,
        **kwargs: Any,
    ) -> None: ...
