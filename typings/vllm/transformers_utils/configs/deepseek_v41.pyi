# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class DeepseekV41Config(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        text_config: dict[str, Any] | None = None,
        vision_config: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None: ...
    expert_dtype: Any
    vision_n_layers: Any
    vision_dim: Any
    vision_n_heads: Any
    vision_inter_dim: Any
    vision_patch_size: Any
    vision_rope_theta: Any
    vision_downsample_ratio: Any
    vision_max_n_token: Any
    vision_min_pixels: Any
    vision_max_wh_ratio: Any | None
