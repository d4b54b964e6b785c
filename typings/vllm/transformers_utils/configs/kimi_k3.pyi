# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from vllm.logger import _VllmLogger
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.transformers_utils.configs.kimi_linear import KimiLinearConfig
logger: _VllmLogger
class KimiK3VisionConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        patch_size: int = 14,
        init_pos_emb_height: int = 64,
        init_pos_emb_width: int = 64,
        init_pos_emb_time: int = 4,
        pos_emb_type: str = 'divided_fixed',
        vt_num_attention_heads: int = 12,
        vt_num_hidden_layers: int = 27,
        vt_hidden_size: int = 1024,
        vt_intermediate_size: int = 4096,
        merge_kernel_size: tuple[int, int] = (2, 2),
        video_attn_type: str = 'spatial_temporal',
        merge_type: str = 'sd2_tpool',
        _attn_implementation: str = 'flash_attention_2',
        mm_projector_type: str = 'patchmergerv2',
        mm_hidden_size: int | None = None,
        projector_hidden_act: str = 'gelu',
        projector_ln_eps: float = 1e-05,
        qkv_hidden_size: int = 1536,
        norm_type: str = 'rmsnorm',
        attn_bias: bool = False,
        patch_embed_proj_bias: bool = False,
        mlp_type: str = 'mlp2',
        linear_bias: bool = False,
        activation_func: str = 'gelu_pytorch_tanh',
        pos_emb_interpolation_mode: str = 'bilinear',
        text_hidden_size: int = 2304,
        **kwargs: Any,
    ) -> None: ...
    patch_size: int
    init_pos_emb_height: int
    init_pos_emb_width: int
    init_pos_emb_time: int
    pos_emb_type: str
    vt_num_attention_heads: int
    vt_num_hidden_layers: int
    vt_hidden_size: int
    vt_intermediate_size: int
    merge_kernel_size: tuple[int, ...]
    video_attn_type: str
    merge_type: str
    _attn_implementation: str
    mm_projector_type: str
    mm_hidden_size: int
    projector_hidden_act: str
    projector_ln_eps: float
    text_hidden_size: int
    qkv_hidden_size: int
    norm_type: str
    attn_bias: bool
    patch_embed_proj_bias: bool
    mlp_type: str
    linear_bias: bool
    activation_func: str
    pos_emb_interpolation_mode: str
    num_attention_heads: int
    num_hidden_layers: int
    hidden_size: int
    intermediate_size: int
class KimiK3Config(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        text_config: dict[Any, Any] | KimiLinearConfig | None = None,
        vision_config: dict[Any, Any] | KimiK3VisionConfig | None = None,
        ignore_index: int = -100,
        media_placeholder_token_id: int = 163605,
        pad_token_id: int = 0,
        image_placeholder: str = '<|kimi_image_placeholder|>',
        **kwargs: Any,
    ) -> None: ...
    @property
    def hidden_size(self) -> int: ...
    @property
    def vocab_size(self) -> int: ...
    text_config: KimiLinearConfig
    vision_config: KimiK3VisionConfig
    ignore_index: int
    media_placeholder_token_id: int
    image_placeholder: str
    index_topk: Any
    quantization_config: Any
