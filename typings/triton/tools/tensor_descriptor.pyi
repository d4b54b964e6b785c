# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import List, Any
@dataclass
class TensorDescriptor:
    base: Any
    shape: List[int]
    strides: List[int]
    block_shape: List[int]
    padding: str = 'zero'
    round_f32_to_tf32: bool = False
    def __post_init__(self) -> None: ...
    @staticmethod
    def from_tensor(
        tensor: Any,
        block_shape: List[int],
        padding: Any = 'zero',
        round_f32_to_tf32: Any = False,
    ) -> TensorDescriptor: ...
