# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import PreTrainedConfig, SiglipVisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.models.qwen2 import Qwen2Config  # type: ignore[attr-defined, import-not-found, import-untyped]
class BagelConfig(PreTrainedConfig):
    model_type: str = ...
    def __init__(
        self,
        visual_gen: bool = True,
        visual_und: bool = True,
        llm_config: dict[Any, Any] | Qwen2Config | None = None,
        vit_config: dict[Any, Any] | SiglipVisionConfig | None = None,
        vae_config: dict[Any, Any] | None = None,
        latent_patch_size: int = 2,
        max_latent_size: int = 32,
        vit_max_num_patch_per_side: int = 70,
        connector_act: str = 'gelu_pytorch_tanh',
        interpolate_pos: bool = False,
        timestep_shift: float = 1.0,
        **kwargs: Any,
    ) -> None: ...
    @property
    def hidden_size(self) -> int: ...
    visual_gen: bool
    visual_und: bool
    llm_config: Any
    vit_config: Any
    vae_config: dict[Any, Any]
    latent_patch_size: int
    max_latent_size: int
    vit_max_num_patch_per_side: int
    connector_act: str
    interpolate_pos: bool
    timestep_shift: float
