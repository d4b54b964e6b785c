# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
_any_value: Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.library import triton_op  # type: ignore[import-not-found, import-untyped]
from vllm import ir
from vllm.triton_utils import tl, triton
_MAX_INTERMEDIATE_SIZE: int
_SUPPORTED_DTYPES: set[dtype]
@triton.jit
def _gelu_and_mul_sparse_kernel(
    x_ptr: Any,
    output_ptr: Any,
    d: tl.constexpr,
    std_multiplier: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def _supports_gelu_and_mul_sparse(
    x: Tensor,
    std_multiplier: float,
    approximate: str = 'none',
) -> bool: ...
@triton_op('vllm::gelu_and_mul_sparse_triton', mutates_args=())
def _gelu_and_mul_sparse_triton_op(x: Tensor, std_multiplier: float) -> Tensor: ...
@ir.ops.gelu_and_mul_sparse.register_impl('triton', supported=_any_value, supports_args=_supports_gelu_and_mul_sparse)
def gelu_and_mul_sparse_triton(
    x: Tensor,
    std_multiplier: float,
    approximate: str = 'none',
) -> Tensor: ...
