# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, ClassVar
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
INKLING2_ARCHITECTURE: str
INKLING2_LOOP_ARCHITECTURE: str
INKLING2_ARCHITECTURES: frozenset[str]
class Inkling2ModelConfig(PreTrainedConfig):
    model_type: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    def __init__(
        self,
        *,
        vocab_size: int = 201024,
        unpadded_vocab_size: int | None = None,
        hidden_size: int = 4608,
        num_hidden_layers: int = 48,
        num_attention_heads: int = 48,
        num_key_value_heads: int = 8,
        head_dim: int = 128,
        swa_num_attention_heads: int | None = None,
        swa_num_key_value_heads: int | None = None,
        swa_head_dim: int | None = None,
        d_rel: int = 16,
        rel_extent: int = 1024,
        local_layer_ids: list[int] | None = None,
        sliding_window_size: int = 1024,
        sconv_kernel_size: int = 4,
        rms_norm_eps: float = 1e-06,
        model_max_length: int = 1048576,
        log_scaling_n_floor: int | None = 128000,
        log_scaling_alpha: float = 0.1,
        pre_norm_pre_affine: bool = False,
        final_norm_pre_affine: bool = False,
        use_value_norm_no_gamma: bool = True,
        qk_l2_clip_threshold: float = 22.627416997969522,
        rel_l2_clip_threshold: float = 8.0,
        n_layers_per_attn_res_block: int = 6,
        attn_res_normalize_values: bool = True,
        final_logit_softcapping: float | None = 30.0,
        n_routed_experts: int = 384,
        num_experts_per_tok: int = 8,
        n_shared_experts: int = 0,
        intermediate_size: int = 2304,
        mlp_gate_softcap: float = 0.0,
        mlp_up_softcap: float = 0.0,
        route_scale: float = 8.0,
        use_gate_bias: bool = True,
        loop_config: dict[str, int | bool] | None = None,
        loop_num_passes: int | None = None,
        loop_share_cache: bool = False,
        tie_word_embeddings: bool = False,
        **kwargs: Any,
    ) -> None: ...
    @property
    def loop_core_layers(self) -> range: ...
    def check_loop_options(self) -> None: ...
    @property
    def num_loop_passes(self) -> int: ...
    @property
    def num_layer_visits(self) -> int: ...
    def layer_visit_ids(self, layer_id: int) -> list[int]: ...
    padded_vocab_size: int
    vocab_size: int
    unpadded_vocab_size: int
    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int
    swa_num_attention_heads: int
    swa_num_key_value_heads: int
    swa_head_dim: int
    d_rel: int
    rel_extent: int
    local_layer_ids: list[int]
    sliding_window_size: int
    sconv_kernel_size: int
    rms_norm_eps: float
    model_max_length: int
    max_position_embeddings: int
    log_scaling_n_floor: int | None
    log_scaling_alpha: float
    use_value_norm_no_gamma: bool
    qk_l2_clip_threshold: float
    rel_l2_clip_threshold: float
    n_layers_per_attn_res_block: int
    attn_res_normalize_values: bool
    final_logit_softcapping: float | None
    n_routed_experts: int
    num_experts: int
    num_experts_per_tok: int
    n_shared_experts: int
    intermediate_size: int
    mlp_gate_softcap: float
    mlp_up_softcap: float
    route_scale: float
    use_gate_bias: bool
    loop_config: dict[str, int | bool] | None
    loop_num_passes: int | None
    loop_share_cache: bool
class Inkling2MMConfig(PreTrainedConfig):
    model_type: str = ...
    architecture: str = ...
    keys_to_ignore_at_inference: list[str] = ...
    sub_configs: ClassVar[dict[str, type[PreTrainedConfig]]] = ...
    def __init__(
        self,
        *,
        text_config: dict[str, Any] | Inkling2ModelConfig | None = None,
        vision_config: dict[str, Any] | None = None,
        tie_word_embeddings: bool = False,
        **kwargs: Any,
    ) -> None: ...
    def get_text_config(self, *args: Any, **kwargs: Any) -> Inkling2ModelConfig: ...
    text_config: Inkling2ModelConfig
    vision_config: dict[str, Any] | None
class Inkling2LoopMMConfig(Inkling2MMConfig):
    model_type: str = ...
    architecture: str = ...
    has_no_defaults_at_init: bool = ...
    def __init__(self, **kwargs: Any) -> None: ...
class Inkling2DSparkConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        *,
        block_size: int = 8,
        target_layer_ids: list[int] | None = None,
        **kwargs: Any,
    ) -> None: ...
    @classmethod
    def from_target(cls, config: Inkling2MMConfig) -> Inkling2DSparkConfig: ...
    draft_block_size: int
    dspark_block_size: int
    sample_from_anchor: bool
    is_causal: bool
    mask_token_id: int
    target_layer_ids: list[int]
    eagle_aux_hidden_state_layer_ids: list[int]
