# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
from torch import Tensor
from typing import Any as _typing_Any
from torch.utils.weak import WeakIdKeyDictionary
from typing import *
import torch
_tensor_id_counter: int
_tensor_symint_registry: WeakIdKeyDictionary
def get_tensor_symint(tensor: _typing_Any, *, coeff: _typing_Any = 1) -> _typing_Any: ...
def _get_sdpa_extreme_seqlen(func: _typing_Any, tensor: _typing_Any) -> int: ...
def _store_val_in_tensor(val: _typing_Any) -> torch.Tensor: ...
def _load_val_from_tensor(t: torch.Tensor) -> _typing_Any: ...
def _jagged_numel(inp: _typing_Any, func: _typing_Any) -> _typing_Any: ...
def _rebuild_njt(constructor_kwargs: _typing_Any) -> _typing_Any: ...
class NestedTensor(torch.Tensor):
    _values: torch.Tensor  # type: ignore[assignment]
    _offsets: torch.Tensor
    _lengths: Optional[torch.Tensor]
    _size: tuple[int, ...]
    _strides: tuple[int, ...]
    _ragged_idx: int
    _metadata_cache: Dict[str, Any]
    @staticmethod
    def __new__(
        cls: _typing_Any,
        values: _typing_Any,
        offsets: _typing_Any,
        *,
        lengths: _typing_Any = None,
        **kwargs: _typing_Any,
    ): ...
    def __init__(
        self,
        values: _typing_Any,
        offsets: _typing_Any,
        *,
        lengths: _typing_Any = None,
        **kwargs: _typing_Any,
    ) -> None: ...
    def values(self) -> Tensor: ...
    def offsets(self) -> Tensor: ...
    def lengths(self) -> _typing_Any: ...
    def _get_max_seqlen(self) -> _typing_Any: ...
    def _get_min_seqlen(self) -> _typing_Any: ...
    @property
    def _max_seqlen_tensor(self) -> Optional[torch.Tensor]: ...
    @_max_seqlen_tensor.setter
    def _max_seqlen_tensor(self, val: Optional[torch.Tensor]) -> None: ...
    @property
    def _min_seqlen_tensor(self) -> Optional[torch.Tensor]: ...
    @_min_seqlen_tensor.setter
    def _min_seqlen_tensor(self, val: Optional[torch.Tensor]) -> None: ...
    @property
    def _max_seqlen(self) -> _typing_Any: ...
    @property
    def _min_seqlen(self) -> _typing_Any: ...
    @property
    def _maybe_max_seqlen(self) -> int | torch.SymInt | None: ...
    @property
    def _maybe_min_seqlen(self) -> int | torch.SymInt | None: ...
    def _is_contiguous_or_false(self) -> _typing_Any: ...
    def __repr__(self) -> str: ...  # type: ignore[override]
    def __reduce_ex__(
        self,
        proto: _typing_Any,
    ) -> tuple[_typing_Any, tuple[_typing_Any, _typing_Any, tuple[dict[_typing_Any, _typing_Any],], _typing_Any]]: ...
    def __tensor_flatten__(self) -> tuple[list[_typing_Any], dict[_typing_Any, _typing_Any]]: ...
    @staticmethod
    def __tensor_unflatten__(
        inner_tensors: Dict,
        meta: _typing_Any,
        outer_size: _typing_Any,
        outer_stride: _typing_Any,
    ) -> _typing_Any: ...
    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls,
        func: _typing_Any,
        types: _typing_Any,
        args: _typing_Any = (),
        kwargs: _typing_Any = None,
    ) -> _typing_Any: ...
    @classmethod
    def __torch_function__(
        cls,
        func: _typing_Any,
        types: _typing_Any,
        args: _typing_Any = (),
        kwargs: _typing_Any = None,
    ) -> _typing_Any: ...
    _dynamo_propagated_dynamic_indices: set[int]
class ViewBufferFromNested(torch.autograd.Function):
    @staticmethod
    def forward(ctx: _typing_Any, x: NestedTensor) -> Tensor: ...
    @staticmethod
    def backward(ctx: _typing_Any, gO: torch.Tensor) -> _typing_Any: ...
class ViewNestedFromBuffer(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: _typing_Any,
        values: torch.Tensor,
        offsets: torch.Tensor,
        metadata_cache: Optional[Dict[str, Any]] = None,
    ) -> _typing_Any: ...
    @staticmethod
    def backward(ctx: _typing_Any, gO: NestedTensor) -> tuple[Tensor, _typing_Any, _typing_Any]: ...
def buffer_from_jagged(jagged: _typing_Any) -> _typing_Any: ...
def jagged_from_list(
    tensors: List[torch.Tensor],
    offsets: Optional[torch.Tensor],
    dtype: _typing_Any = None,
    device: _typing_Any = None,
) -> tuple[NestedTensor, torch.Tensor]: ...
def jagged_from_tensor_and_lengths(
    tensor: torch.Tensor,
    starts: torch.Tensor,
    lengths: torch.Tensor,
) -> tuple[NestedTensor, torch.Tensor, Optional[torch.Tensor]]: ...
_dummy_instance: Optional[torch.Tensor]
def _nt_view_dummy() -> torch.Tensor: ...
def nested_view_from_values_offsets(
    values: _typing_Any,
    offsets: _typing_Any,
    ragged_idx: _typing_Any = 1,
    min_seqlen: _typing_Any = None,
    max_seqlen: _typing_Any = None,
) -> Tensor: ...
def nested_view_from_values_offsets_lengths(
    values: _typing_Any,
    offsets: _typing_Any,
    lengths: _typing_Any,
    ragged_idx: _typing_Any = 1,
    min_seqlen: _typing_Any = None,
    max_seqlen: _typing_Any = None,
) -> Tensor: ...
def nested_from_padded(
    padded: _typing_Any,
    offsets: _typing_Any,
    ragged_idx: _typing_Any = 1,
    min_seqlen: _typing_Any = None,
    max_seqlen: _typing_Any = None,
    sum_S: _typing_Any = None,
) -> Tensor: ...
