# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import os
from builtins import bool as _imported__bool
_bool = _imported__bool
from builtins import complex as _imported__complex
_complex = _imported__complex
from builtins import float as _imported__float
_float = _imported__float
from builtins import int as _imported__int
_int = _imported__int
from builtins import str as _imported__str
_str = _imported__str
from collections.abc import Sequence
from typing import Any, IO, TypeAlias, Union
from typing_extensions import Self
from torch import device as _imported__device
_device = _imported__device
from torch import DispatchKey, dtype as _imported__dtype
_dtype = _imported__dtype
from torch import layout as _imported__layout
_layout = _imported__layout
from torch import qscheme as _imported__qscheme
_qscheme = _imported__qscheme
from torch import Size, SymBool, SymFloat, SymInt, Tensor
from torch.autograd.graph import GradientEdge
_TensorOrTensors: TypeAlias = Tensor | Sequence[Tensor]
_TensorOrOptionalTensors: TypeAlias = Tensor | Sequence[Tensor | None]
_TensorOrTensorsOrGradEdge: TypeAlias = Union[Tensor, Sequence[Tensor], GradientEdge, Sequence[GradientEdge]]
_size: TypeAlias = Size | list[int] | tuple[int, ...]
_symsize: TypeAlias = Size | Sequence[int | SymInt]
_dispatchkey: TypeAlias = str | DispatchKey
IntLikeType: TypeAlias = int | SymInt
FloatLikeType: TypeAlias = float | SymFloat
BoolLikeType: TypeAlias = bool | SymBool
py_sym_types: tuple[type[SymInt], type[SymFloat], type[SymBool]]
PySymType: TypeAlias = SymInt | SymFloat | SymBool
Number: TypeAlias = int | float | bool
_Number: tuple[type[_int], type[_float], type[_bool]]
FileLike: TypeAlias = str | os.PathLike[str] | IO[bytes]
Device: TypeAlias = _device | str | int | None
class Storage:
    _cdata: int
    device: _device
    dtype: _dtype
    _torch_load_uninitialized: bool
    def __deepcopy__(self, memo: dict[int, Any]) -> Self: ...
    def _new_shared(self, size: int) -> Self: ...
    def _write_file(
        self,
        f: Any,
        is_real_file: bool,
        save_size: bool,
        element_size: int,
    ) -> None: ...
    def element_size(self) -> int: ...
    def is_shared(self) -> bool: ...
    def share_memory_(self) -> Self: ...
    def nbytes(self) -> int: ...
    def cpu(self) -> Self: ...
    def data_ptr(self) -> int: ...
    def from_file(self, filename: str, shared: bool = False, nbytes: int = 0) -> Self: ...
    def _new_with_file(self, f: Any, element_size: int) -> Self: ...
__all__ = ['Number', 'Device', 'FileLike', 'Storage']
