# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm import ir
CUDA_ALIKE: bool
IS_ROCM: bool
GPGPU_DEVICE: bool
rms_no_var_size: Callable[..., bool | Any]
@ir.ops.rms_norm.register_impl('vllm_c', supports_args=rms_no_var_size, supported=GPGPU_DEVICE)
def rms_norm(
    x: Tensor,
    weight: Tensor | None,
    epsilon: float,
    variance_size: int | None = None,
) -> Tensor: ...
rms_add_no_var_size: Callable[..., bool | Any]
@ir.ops.fused_add_rms_norm.register_impl('vllm_c', supports_args=rms_add_no_var_size, supported=GPGPU_DEVICE, inplace=True)
def fused_add_rms_norm(
    x: Tensor,
    x_residual: Tensor,
    weight: Tensor | None,
    epsilon: float,
    variance_size: int | None = None,
) -> tuple[Tensor, Tensor]: ...
def rope_supported_args(
    positions: Tensor,
    query: Tensor,
    key: Tensor | None,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> bool: ...
def rotary_embedding_functional(
    positions: Tensor,
    query: Tensor,
    key: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> tuple[Tensor, Tensor]: ...
@ir.ops.rotary_embedding.register_impl('vllm_c', supports_args=rope_supported_args, supported=CUDA_ALIKE, inplace=True, functional_impl=rotary_embedding_functional)
def rotary_embedding(
    positions: Tensor,
    query: Tensor,
    key: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> tuple[Tensor, Tensor]: ...
def rope_query_only_supported_args(
    positions: Tensor,
    query: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> bool: ...
def rotary_embedding_query_only_functional(
    positions: Tensor,
    query: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> Tensor: ...
@ir.ops.rotary_embedding_query_only.register_impl('vllm_c', supports_args=rope_query_only_supported_args, supported=CUDA_ALIKE, inplace=True, functional_impl=rotary_embedding_query_only_functional)
def rotary_embedding_query_only(
    positions: Tensor,
    query: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> Tensor: ...
