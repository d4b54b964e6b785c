# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.library
from typing import Any
_any_value: Any
import dataclasses
from collections.abc import Sequence
import torch
_INT_TYPE: str
_FLOAT_TYPE: str
_STRING_TYPE: str
_INT_SEQ_TYPE: str
_FLOAT_SEQ_TYPE: str
_STRING_SEQ_TYPE: str
@dataclasses.dataclass
class EncodedAttrs:
    attr_keys: list[str]
    attr_types: list[str]
    attr_pos: list[tuple[int, int]]
    attr_ints: list[int]
    attr_floats: list[float]
    attr_strs: list[str]
    @classmethod
    def from_dict(
        cls,
        attrs: dict[str, int | float | str | bool | Sequence[int] | Sequence[float] | Sequence[str] | Sequence[bool]],
    ) -> EncodedAttrs: ...
    def to_dict(self) -> dict[str, int | float | str | list[int] | list[float] | list[str]]: ...
@torch.library.custom_op('onnx_symbolic::_symbolic', mutates_args=(), schema=_any_value)
def _symbolic(
    inputs: Sequence[torch.Tensor | None],
    op_type: str,
    onnx_dtype: int,
    *,
    shape: Sequence[int | torch.SymInt],
    attr_keys: Sequence[str],
    attr_types: Sequence[str],
    attr_pos: Sequence[tuple[int, int]],
    attr_ints: Sequence[int],
    attr_floats: Sequence[float],
    attr_strs: Sequence[str],
    metadata_props_keys: Sequence[str] = (),
    metadata_props_values: Sequence[str] = (),
    domain: str = '',
    version: int | None = None,
) -> torch.Tensor: ...
@_symbolic.register_fake
def _(
    inputs: Sequence[torch.Tensor],
    op_type: str,
    onnx_dtype: int,
    *,
    shape: Sequence[int | torch.SymInt],
    attr_keys: Sequence[str],
    attr_types: Sequence[str],
    attr_pos: Sequence[tuple[int, int]],
    attr_ints: Sequence[int],
    attr_floats: Sequence[float],
    attr_strs: Sequence[str],
    metadata_props_keys: Sequence[str] = (),
    metadata_props_values: Sequence[str] = (),
    domain: str = '',
    version: int | None = None,
) -> torch.Tensor: ...
@torch.library.custom_op('onnx_symbolic::_symbolic_multi_out', mutates_args=(), schema=_any_value)
def _symbolic_multi_out(
    inputs: Sequence[torch.Tensor | None],
    op_type: str,
    onnx_dtypes: Sequence[int],
    *,
    shapes: Sequence[Sequence[int | torch.SymInt]],
    attr_keys: Sequence[str],
    attr_types: Sequence[str],
    attr_pos: Sequence[tuple[int, int]],
    attr_ints: Sequence[int],
    attr_floats: Sequence[float],
    attr_strs: Sequence[str],
    metadata_props_keys: Sequence[str] = (),
    metadata_props_values: Sequence[str] = (),
    domain: str = '',
    version: int | None = None,
) -> list[torch.Tensor]: ...
