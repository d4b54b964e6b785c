# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.utils.benchmark import FuzzedTensor as FuzzedTensor
class FuzzedSparseTensor(FuzzedTensor):
    def __init__(
        self,
        name: str,
        size: tuple[str | int, ...],
        min_elements: int | None = None,
        max_elements: int | None = None,
        dim_parameter: str | None = None,
        sparse_dim: str | None = None,
        nnz: str | None = None,
        density: str | None = None,
        coalesced: str | None = None,
        dtype: Any = ...,
        cuda: Any = False,
    ) -> None: ...
    @staticmethod
    def sparse_tensor_constructor(
        size: Any,
        dtype: Any,
        sparse_dim: Any,
        nnz: Any,
        is_coalesced: Any,
    ) -> Any: ...
    def _make_tensor(self, params: Any, state: Any) -> tuple[Any, dict[Any, Any]]: ...
    _density: str | None
    _coalesced: str | None
    _sparse_dim: str | None
