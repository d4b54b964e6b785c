# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.ir.op import register_op
@register_op
def gelu_and_mul_sparse(x: Tensor, std_multiplier: float, approximate: str = 'none') -> Tensor: ...
@gelu_and_mul_sparse.register_input_generator
def _gelu_and_mul_sparse_input_generator(
    num_tokens: int,
    hidden_size: int,
    dtype: torch.dtype,
    std_multiplier: float = 1.6448536269514722,
    approximate: str = 'tanh',
) -> tuple[Any, ...]: ...
