# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
TensorIdentity = tuple[int, int, torch.dtype, tuple[int, ...], int, torch.device, str]
def tensor_identity(tensor: torch.Tensor, layout: str) -> TensorIdentity: ...
@dataclass(frozen=True)
class CacheBinding:
    main: torch.Tensor
    key_pages: torch.Tensor
    value_pages: torch.Tensor
    k_scale: torch.Tensor
    v_scale: torch.Tensor
    index_key: torch.Tensor
    sparse_table: torch.Tensor
    sparse_context: torch.Tensor
    def identity(self) -> dict[str, TensorIdentity]: ...
def cache_binding(layer: Any) -> tuple[CacheBinding | None, list[str]]: ...
def checked_cache_bindings(layers: Any) -> dict[int, CacheBinding]: ...
