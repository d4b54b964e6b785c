# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.ir.op import register_op
def _rotate(x: Tensor, cos: Tensor, sin: Tensor, is_neox: bool) -> Tensor: ...
def _apply_rope(x: Tensor, cos: Tensor, sin: Tensor, head_size: int, is_neox: bool) -> Tensor: ...
def _lookup_cos_sin(
    positions: Tensor,
    query: Tensor,
    cos_sin_cache: Tensor,
) -> tuple[Tensor, Tensor]: ...
@register_op(activations=['query', 'key'], allow_inplace=True)
def rotary_embedding(
    positions: Tensor,
    query: Tensor,
    key: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> tuple[Tensor, Tensor]: ...
@rotary_embedding.register_fake
def _rotary_embedding_fake(
    positions: Tensor,
    query: Tensor,
    key: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> tuple[Tensor, Tensor]: ...
@register_op(activations=['query'], allow_inplace=True)
def rotary_embedding_query_only(
    positions: Tensor,
    query: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> Tensor: ...
@rotary_embedding_query_only.register_fake
def _rotary_embedding_query_only_fake(
    positions: Tensor,
    query: Tensor,
    head_size: int,
    cos_sin_cache: Tensor,
    is_neox: bool,
) -> Tensor: ...
def _cos_sin_cache(
    rotary_dim: int,
    dtype: torch.dtype,
    device: torch.device | str | None,
) -> Tensor: ...
@rotary_embedding.register_input_generator
def _rotary_embedding_input_generator(
    num_tokens: int,
    num_heads: int,
    num_kv_heads: int,
    head_size: int,
    rotary_dim: int,
    dtype: torch.dtype,
    is_neox: bool = True,
    device: torch.device | str | None = None,
) -> tuple[Any, ...]: ...
@rotary_embedding_query_only.register_input_generator
def _rotary_embedding_query_only_input_generator(
    num_tokens: int,
    num_heads: int,
    head_size: int,
    rotary_dim: int,
    dtype: torch.dtype,
    is_neox: bool = True,
    device: torch.device | str | None = None,
) -> tuple[Any, ...]: ...
