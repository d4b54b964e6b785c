# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array, _Pointer
from ctypes import c_byte, c_int64
from torch._tensor import Tensor
from typing import Any
import torch
_cublaslt_workspaces: dict[tuple[Any, ...], torch.Tensor]
def _get_cublaslt_workspace(device: Any = 'cuda') -> tuple[Any, int]: ...
def _set_attr(setter: Any, handle: Any, attr: Any, val: Any, ctype: Any) -> None: ...
class ForeachMMCublasLt:
    def __init__(
        self,
        shapes: Any,
        G: Any,
        a_row_major: Any = True,
        b_row_major: Any = True,
        dtype: Any = ...,
        device: Any = 'cuda',
    ) -> None: ...
    def __call__(self, self_list: Any, mat2_list: Any) -> Any: ...
    def __del__(self) -> None: ...
    G: Any
    _dtype: Any
    _out_Ns: tuple[Any, ...]
    _out_Ms: tuple[Any, ...]
    _out_N_paddeds: list[Any]
    _max_M: Any
    _max_N_padded: Any
    _out_stride_bytes: Any
    _uniform: bool
    _pinned: Tensor
    _pinned_raw: _Pointer[c_int64]
    _dev_ptrs: Tensor
    _alpha_ptr: int
    _beta_ptr: int
    _scalars: Tensor
    _workspace: Any
    _ws_bytes: Any
    _ws_ptr: Any
    _dims: Tensor
    _handle: Any
    _desc: Any
    _Ad: Any
    _Bd: Any
    _Dd: Any
    _algo_ptr: int
    _heur_buf: Array[c_byte]
    _dev_Aptr: int
    _dev_Bptr: Any
    _dev_Dptr: Any
