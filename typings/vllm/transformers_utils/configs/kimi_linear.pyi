# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
@dataclass
class KimiLinearDSAConfig:
    dsa_layers: list[int]
    index_topk: int = 2048
    index_head_dim: int = 64
    index_num_heads: int = 16
    index_rope_dim: int = 0
    index_k_norm_type: str = 'rmsnorm'
    indexer_use_fp8: bool = False
    index_topk_freq: int = 1
    index_skip_topk_offset: int = 1
    @classmethod
    def from_dict(cls, config_dict: dict[str, Any]) -> KimiLinearDSAConfig: ...
class KimiLinearConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        model_type: Any = 'kimi_linear',
        vocab_size: Any = 163840,
        hidden_size: Any = 4096,
        head_dim: Any = None,
        intermediate_size: Any = 11008,
        num_hidden_layers: Any = 32,
        num_attention_heads: Any = 32,
        num_key_value_heads: Any = None,
        hidden_act: Any = 'silu',
        initializer_range: Any = 0.02,
        rms_norm_eps: Any = 1e-06,
        use_cache: Any = True,
        pad_token_id: Any = 0,
        bos_token_id: Any = 1,
        eos_token_id: Any = 2,
        rope_parameters: Any = None,
        tie_word_embeddings: Any = False,
        moe_intermediate_size: int | None = None,
        moe_renormalize: bool = True,
        moe_router_activation_func: str = 'sigmoid',
        num_experts: int | None = None,
        num_experts_per_token: int | None = None,
        num_shared_experts: int = 0,
        routed_scaling_factor: float = 1.0,
        first_k_dense_replace: int = 0,
        moe_layer_freq: int = 1,
        use_grouped_topk: bool = True,
        num_expert_group: int = 1,
        topk_group: int = 1,
        q_lora_rank: int | None = None,
        kv_lora_rank: int | None = None,
        qk_nope_head_dim: int | None = None,
        qk_rope_head_dim: int | None = None,
        v_head_dim: int | None = None,
        mla_use_nope: bool | None = False,
        mla_use_output_gate: bool | None = False,
        num_nextn_predict_layers: int = 0,
        linear_attn_config: dict[Any, Any] | None = None,
        dsa_config: dict[Any, Any] | KimiLinearDSAConfig | None = None,
        attn_res_block_size: int | None = None,
        latent_moe_use_norm: bool = False,
        activation_situ_beta: float | None = None,
        activation_situ_linear_beta: float | None = None,
        max_position_embeddings: int = 4096,
        routed_expert_hidden_size: int | None = None,
        topk_method: str = 'noaux_tc',
        **kwargs: Any,
    ) -> None: ...
    @property
    def is_mla(self) -> bool: ...
    @property
    def is_moe(self) -> bool: ...
    @property
    def is_linear_attn(self) -> bool: ...
    def is_kda_layer(self, layer_idx: int) -> bool: ...
    def is_dsa_layer(self, layer_idx: int) -> bool: ...
    def to_dict(self) -> dict[str, Any]: ...
    vocab_size: Any
    hidden_size: Any
    head_dim: Any
    intermediate_size: Any
    num_hidden_layers: Any
    num_attention_heads: Any
    num_key_value_heads: Any
    hidden_act: Any
    initializer_range: Any
    rms_norm_eps: Any
    use_cache: Any
    rope_parameters: Any
    q_lora_rank: int | None
    kv_lora_rank: int | None
    qk_nope_head_dim: int | None
    qk_rope_head_dim: int | None
    v_head_dim: int | None
    mla_use_nope: bool | None
    mla_use_output_gate: bool | None
    num_experts: int | None
    num_experts_per_token: int | None
    moe_renormalize: bool
    num_shared_experts: int
    routed_scaling_factor: float
    moe_router_activation_func: str
    moe_intermediate_size: int | None
    first_k_dense_replace: int
    moe_layer_freq: int
    use_grouped_topk: bool
    num_expert_group: int
    topk_group: int
    num_nextn_predict_layers: int
    attn_res_block_size: int | None
    latent_moe_use_norm: bool
    activation_situ_beta: float | None
    activation_situ_linear_beta: float | None
    max_position_embeddings: int
    routed_expert_hidden_size: int | None
    topk_method: str
    linear_attn_config: dict[Any, Any] | None
    dsa_config: KimiLinearDSAConfig | None
    index_topk: int
