# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import List, Any, Optional
from triton.experimental.gluon.language._layouts import NVMMASharedLayout
def _validate_common_descriptor(
    tensor: Any,
    shape: Any,
    strides: Any,
    layout: Any,
    padding: Any,
    round_f32_to_tf32: Any,
    block_shape: Any,
) -> int: ...
@dataclass
class TensorDescriptor:
    base: Any
    shape: List[int]
    strides: List[int]
    block_shape: List[int]
    layout: NVMMASharedLayout
    padding: str = 'zero'
    round_f32_to_tf32: bool = False
    def __post_init__(self) -> None: ...
    @property
    def mode(self) -> str: ...
    def __mangle__(self) -> str: ...
    @staticmethod
    def from_tensor(
        tensor: Any,
        block_shape: List[int],
        layout: NVMMASharedLayout,
        padding: Any = 'zero',
        round_f32_to_tf32: Any = False,
    ) -> TensorDescriptor: ...
@dataclass
class TensorDescriptorIm2Col:
    base: Any
    shape: List[int]
    strides: List[int]
    block_shape: List[int]
    layout: NVMMASharedLayout
    padding: str = 'zero'
    round_f32_to_tf32: bool = False
    element_strides: Optional[List[int]] = None
    pixel_box_lower_corner: Optional[List[int]] = None
    pixel_box_upper_corner: Optional[List[int]] = None
    def __post_init__(self) -> None: ...
    @property
    def mode(self) -> str: ...
    def __mangle__(self) -> str: ...
    @staticmethod
    def from_tensor(
        tensor: Any,
        block_shape: List[int],
        layout: NVMMASharedLayout,
        padding: Any = 'zero',
        round_f32_to_tf32: Any = False,
        element_strides: Any = None,
        pixel_box_lower_corner: Any = None,
        pixel_box_upper_corner: Any = None,
    ) -> TensorDescriptorIm2Col: ...
__all__ = ['TensorDescriptor', 'TensorDescriptorIm2Col']
