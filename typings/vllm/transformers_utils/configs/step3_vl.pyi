# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class Step3VisionEncoderConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        hidden_size: Any = 1792,
        intermediate_size: Any = 3072,
        output_hidden_size: Any = 4096,
        num_hidden_layers: Any = 63,
        num_attention_heads: Any = 16,
        num_channels: Any = 3,
        image_size: Any = 728,
        patch_size: Any = 14,
        hidden_act: Any = 'quick_gelu',
        layer_norm_eps: Any = 1e-05,
        **kwargs: Any,
    ) -> None: ...
    hidden_size: Any
    intermediate_size: Any
    output_hidden_size: Any
    num_hidden_layers: Any
    num_attention_heads: Any
    num_channels: Any
    patch_size: Any
    image_size: Any
    layer_norm_eps: Any
    hidden_act: Any
class Step3TextConfig(PreTrainedConfig):
    model_type: str = ...
    architectures: list[str] = ...
    default_theta: float = ...
    def __init__(
        self,
        hidden_size: int = 7168,
        intermediate_size: int = 18432,
        num_attention_heads: int = 64,
        num_attention_groups: int = 1,
        num_hidden_layers: int = 61,
        max_seq_len: int = 65536,
        vocab_size: int = 128815,
        rms_norm_eps: float = 1e-05,
        moe_intermediate_size: int = 5120,
        moe_num_experts: int = 48,
        moe_top_k: int = 3,
        rope_parameters: dict[str, Any] | None = None,
        max_position_embedding: int = 65536,
        share_expert_dim: int = 5120,
        share_q_dim: int = 2048,
        head_dim: int = 256,
        norm_expert_weight: bool = False,
        moe_layers_enum: tuple[int, ...] = ...,
        **kwargs: Any,
    ) -> None: ...
    hidden_size: int
    intermediate_size: int
    num_attention_heads: int
    num_attention_groups: int
    num_hidden_layers: int
    max_seq_len: int
    vocab_size: int
    rms_norm_eps: float
    moe_intermediate_size: int
    moe_num_experts: int
    moe_top_k: int
    rope_parameters: dict[str, Any]
    max_position_embedding: int
    share_expert_dim: int
    share_q_dim: int
    head_dim: int
    norm_expert_weight: bool
    moe_layers_enum: tuple[int, ...]
class Step3VLConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        vision_config: dict[Any, Any] | Step3VisionEncoderConfig | None = None,
        text_config: dict[Any, Any] | Step3TextConfig | None = None,
        understand_projector_stride: int = 1,
        projector_bias: bool = True,
        image_token_id: int = 128001,
        **kwargs: Any,
    ) -> None: ...
    vision_config: Step3VisionEncoderConfig
    text_config: Step3TextConfig
    understand_projector_stride: int
    projector_bias: bool
    hidden_size: int
    image_token_id: int
