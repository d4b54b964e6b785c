# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import List, Any
from triton.experimental.gluon.language._layouts import PaddedSharedLayout, SwizzledSharedLayout
from triton.experimental.gluon.language.amd.gfx1250 import PartitionedSharedLayout
@dataclass
class TensorDescriptor:
    base: Any
    shape: List[int]
    strides: List[int]
    block_shape: List[int]
    layout: PaddedSharedLayout | SwizzledSharedLayout | PartitionedSharedLayout
    padding: str = 'zero'
    def __post_init__(self) -> None: ...
    @staticmethod
    def from_tensor(
        tensor: Any,
        block_shape: List[int],
        layout: PaddedSharedLayout | SwizzledSharedLayout | PartitionedSharedLayout,
    ) -> TensorDescriptor: ...
__all__ = ['TensorDescriptor']
