# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.pruning.sparsifier import base_sparsifier
class NearlyDiagonalSparsifier(base_sparsifier.BaseSparsifier):
    def __init__(self, nearliness: int=1): ...
    def update_mask(self, module, tensor_name, nearliness, **kwargs): ...  # type: ignore[override]
