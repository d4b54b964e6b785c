# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.pruning._experimental.data_sparsifier import (
    base_data_sparsifier as base_data_sparsifier,
    data_norm_sparsifier as data_norm_sparsifier,
)
from torch.ao.pruning._experimental.data_sparsifier.base_data_sparsifier import (
    BaseDataSparsifier as BaseDataSparsifier,
)
from torch.ao.pruning._experimental.data_sparsifier.data_norm_sparsifier import (
    DataNormSparsifier as DataNormSparsifier,
)
__all__ = ['BaseDataSparsifier', 'DataNormSparsifier']
