# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from typing import Any
from logging import Logger
import torch
import torch.nn
from torch.backends.cuda import SDPAParams
log: Logger
def _validate_sdpa_input(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None = None,
    dropout_p: Any = 0.0,
    is_causal: Any = False,
    scale: Any = None,
) -> None: ...
def _check_batch_size_nested(params: SDPAParams, debug: Any = False) -> bool: ...
def _check_head_dim_size_flash_nested(params: SDPAParams, debug: Any = False) -> bool: ...
def _check_head_dim_size_cudnn_nested(params: SDPAParams, debug: Any = False) -> bool: ...
def _check_for_seq_len_0_and_consistent_head_dim_nested_helper(
    param: torch.Tensor,
    param_name: str,
    debug: Any = False,
) -> bool: ...
def _try_broadcast_param_size(
    q_size: Any,
    k_size: Any,
    v_size: Any,
    param_name: Any,
    debug: Any = False,
) -> bool: ...
def _check_for_seq_len_0_nested(params: SDPAParams, debug: Any = False) -> bool: ...
def _check_query_seq_len_cudnn_nested(params: SDPAParams, debug: Any = False) -> bool: ...
def _can_use_flash_sdpa_jagged(params: SDPAParams, debug: Any = False) -> bool: ...
def _can_use_efficient_sdpa_jagged(params: SDPAParams, debug: Any = False) -> bool: ...
def _can_use_cudnn_sdpa_jagged(params: SDPAParams, debug: Any = False) -> bool: ...
def _can_use_math_sdpa_jagged(params: SDPAParams, debug: Any = False) -> bool: ...
def _select_sdp_backend(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    dropout: Any,
    is_causal: Any,
    enable_gqa: Any,
) -> Any: ...
def _cumulative_and_max_seq_len_nnz(qkv: torch.Tensor) -> tuple[torch.Tensor, int, int]: ...
def _is_safe_to_get_storage_as_tensor(tensor: torch.Tensor) -> bool: ...
def _view_as_dense(
    tensor: torch.Tensor,
    Nnz: int,
    num_heads: int,
    head_dim: int,
) -> torch.Tensor: ...
def _sdpa_nested_preprocessing(
    query: Any,
    key: Any,
    value: Any,
) -> tuple[Tensor, Tensor, Tensor, Any, Any, Any, Any, dict[Any, Any]]: ...
def _pad_last_dim(tensor: torch.Tensor, alignment_size: int, slice: bool) -> torch.Tensor: ...
def _calculate_scale(query: Any, scale: Any) -> Any: ...
def _post_process_flash_output(out: torch.Tensor, og_size: Any) -> Any: ...
def _is_computing_meta_flops(x: Any) -> bool: ...
def _autocast(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor | None]: ...
def jagged_scaled_dot_product_attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None = None,
    dropout_p: Any = 0.0,
    is_causal: Any = False,
    scale: Any = None,
    enable_gqa: Any = False,
) -> Any: ...
