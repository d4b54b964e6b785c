# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._ops import OpOverloadPacket, _OpNamespace
from typing import Any
import functools
import torch
log: Logger
perf_hint_log: Logger
aten: _OpNamespace
_scaled_dot_product_attention: OpOverloadPacket[..., Any]
_INFERENCE_ONLY_SFDP_PATTERNS: frozenset[str]
def _sfdp_pattern_1(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_1(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_pattern_2(query: Any, key: Any, value: Any, scale_factor: Any) -> Any: ...
def _sfdp_replacement_2(query: Any, key: Any, value: Any, scale_factor: Any) -> Any: ...
def _sfdp_pattern_3(
    query: Any,
    key: Any,
    value: Any,
    inv_scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_3(
    query: Any,
    key: Any,
    value: Any,
    inv_scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_4(query: Any, key: Any, value: Any, scale_factor: Any, dropout_p: Any) -> Any: ...
def _sfdp_replacement_4(
    query: Any,
    key: Any,
    value: Any,
    scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_5(query: Any, key: Any, value: Any, attn_mask: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_5(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
) -> Any: ...
def _sfdp_pattern_6(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_6(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_7(query: Any, key: Any, value: Any, inv_scale: Any, dropout_p: Any) -> Any: ...
def _sfdp_replacement_7(
    query: Any,
    key: Any,
    value: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_8(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_8(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_pattern_9(query: Any, key: Any, value: Any, inv_scale: Any, dropout_p: Any) -> Any: ...
def _sfdp_replacement_9(
    query: Any,
    key: Any,
    value: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_10(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_10(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_pattern_11(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_11(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_pattern_12(
    query: Any,
    key: Any,
    value: Any,
    inv_scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_12(
    query: Any,
    key: Any,
    value: Any,
    inv_scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_13(query: Any, key: Any, value: Any, dropout_p: Any) -> Any: ...
def _sfdp_replacement_13(query: Any, key: Any, value: Any, dropout_p: Any) -> Any: ...
def _sfdp_pattern_14(query: Any, key: Any, value: Any, attn_mask: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_14(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
) -> Any: ...
def _sfdp_pattern_15(query: Any, key: Any, value: Any, attn_mask: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_15(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
) -> Any: ...
def _sfdp_pattern_16(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_16(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_17(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_17(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_18(
    query: Any,
    key: Any,
    value: Any,
    causal_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> tuple[Any, Any, Any]: ...
def _sfdp_replacement_18(
    query: Any,
    key: Any,
    value: Any,
    causal_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> tuple[Any, Any, Any]: ...
def _sfdp_pattern_19(
    query: Any,
    key: Any,
    value: Any,
    causal_mask: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_19(
    query: Any,
    key: Any,
    value: Any,
    causal_mask: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_20(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_20(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_21(query: Any, key: Any, value: Any, attn_mask: Any) -> Any: ...
def _sfdp_replacement_21(query: Any, key: Any, value: Any, attn_mask: Any) -> Any: ...
def _sfdp_pattern_22(query: Any, key: Any, value: Any, attn_mask: Any) -> tuple[Any, Any, Any]: ...
def _sfdp_replacement_22(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
) -> tuple[Any, Any, Any]: ...
def _sfdp_pattern_23(query: Any, key: Any, value: Any) -> tuple[Any, Any, Any]: ...
def _sfdp_replacement_23(query: Any, key: Any, value: Any) -> tuple[Any, Any, Any]: ...
def _sfdp_pattern_24(query: Any, key: Any, value: Any, attention_mask: Any) -> Any: ...
def _sfdp_replacement_24(query: Any, key: Any, value: Any, attention_mask: Any) -> Any: ...
def _sfdp_pattern_25(query: Any, key: Any, value: Any, attn_mask: Any, dropout_p: Any) -> Any: ...
def _sfdp_replacement_25(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_26(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    dropout_p: Any,
) -> tuple[Any, Any, Any]: ...
def _sfdp_replacement_26(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    dropout_p: Any,
) -> tuple[Any, Any, Any]: ...
def _sfdp_pattern_27(query: Any, key: Any, value: Any, dropout_p: Any) -> tuple[Any, Any, Any]: ...
def _sfdp_replacement_27(
    query: Any,
    key: Any,
    value: Any,
    dropout_p: Any,
) -> tuple[Any, Any, Any]: ...
def _sfdp_pattern_28(
    query: Any,
    key: Any,
    value: Any,
    scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_replacement_28(
    query: Any,
    key: Any,
    value: Any,
    scale_factor: Any,
    dropout_p: Any,
) -> Any: ...
def _sfdp_pattern_29(query: Any, key: Any, value: Any, attn_mask: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_29(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    inv_scale: Any,
) -> Any: ...
def _sfdp_pattern_30(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
def _sfdp_replacement_30(query: Any, key: Any, value: Any, inv_scale: Any) -> Any: ...
@functools.lru_cache(None)
def _warn_tf32_disabled() -> None: ...
def _sfdp_params_check(match: Any) -> bool: ...
def _sfdp_pattern_13_check(match: Any) -> Any: ...
def _sfdp_extra_check(scale_factor_op: Any = None, disable_cuda: Any = False): ...
def partialize_and_update_signature(func: Any, **kwargs: Any): ...
def _get_sfdp_patterns(input_device: torch.device | None = None) -> Any: ...
@functools.cache
def _sfdp_init(input_device: torch.device | None = None) -> None: ...
