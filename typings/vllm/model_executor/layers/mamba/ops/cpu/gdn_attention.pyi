# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.utils.torch_utils import LayerNameType
from vllm.v1.attention.backends.gdn_attn import GDNAttentionMetadata
logger: _VllmLogger
_CPU_GDN_ATTENTION_OPS_REGISTERED: bool
def _stage_ds_conv_states(
    conv_states: torch.Tensor,
    state_indices: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _scatter_ds_conv_states(
    conv_states: torch.Tensor,
    state_indices: torch.Tensor,
    scratch: torch.Tensor,
) -> None: ...
def _causal_conv1d_fwd_cpu(
    *,
    x: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    conv_states: torch.Tensor,
    query_start_loc: torch.Tensor,
    cache_indices: torch.Tensor,
    has_initial_state: torch.Tensor,
    silu_activation: bool,
    is_weight_packed: bool,
) -> torch.Tensor: ...
def _causal_conv1d_update_cpu(
    *,
    x: torch.Tensor,
    conv_states: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    silu_activation: bool,
    conv_state_indices: torch.Tensor,
    is_weight_packed: bool,
    num_accepted_tokens: torch.Tensor | None = None,
) -> torch.Tensor: ...
def is_arm_bf16() -> bool: ...
def cpu_gdn_attention_core(
    mixed_qkv: torch.Tensor,
    b: torch.Tensor,
    a: torch.Tensor,
    core_attn_out: torch.Tensor,
    layer_name: LayerNameType,
) -> None: ...
def _cpu_gdn_attention_nonspec(
    layer: Any,
    attn_metadata_i: GDNAttentionMetadata,
    mixed_qkv: torch.Tensor,
    b: torch.Tensor,
    a: torch.Tensor,
    core_attn_out: torch.Tensor,
) -> None: ...
def _conv_buffer_view(layer: Any) -> torch.Tensor: ...
def _ssm_state_view(layer: Any) -> torch.Tensor: ...
def _unpacked_conv_weight(layer: Any) -> torch.Tensor: ...
def _cpu_gdn_attention_spec_aware(
    layer: Any,
    attn_metadata_i: GDNAttentionMetadata,
    mixed_qkv: torch.Tensor,
    b: torch.Tensor,
    a: torch.Tensor,
    core_attn_out: torch.Tensor,
    width: int,
    state_len: int,
) -> None: ...
def _spec_forward(
    layer: Any,
    attn_metadata_i: GDNAttentionMetadata,
    mixed_qkv_spec: torch.Tensor,
    b_spec: torch.Tensor,
    a_spec: torch.Tensor,
    conv_buf: torch.Tensor,
    ssm_state: torch.Tensor,
    width: int,
    state_len: int,
) -> torch.Tensor: ...
def _spec_aware_nonspec(
    layer: Any,
    attn_metadata_i: GDNAttentionMetadata,
    mixed_qkv: torch.Tensor,
    b: torch.Tensor,
    a: torch.Tensor,
    core_attn_out: torch.Tensor,
    conv_buf: torch.Tensor,
    ssm_state: torch.Tensor,
    width: int,
) -> None: ...
def _spec_aware_nonspec_subset(
    layer: Any,
    attn_metadata_i: GDNAttentionMetadata,
    mixed_qkv: torch.Tensor,
    b: torch.Tensor,
    a: torch.Tensor,
    conv_buf: torch.Tensor,
    ssm_state: torch.Tensor,
    width: int,
) -> torch.Tensor: ...
def register_cpu_gdn_attention_ops() -> None: ...
