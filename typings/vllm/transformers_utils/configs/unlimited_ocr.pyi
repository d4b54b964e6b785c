# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from vllm.transformers_utils.configs.deepseek_vl2 import DeepseekVLV2Config
class UnlimitedOCRConfig(DeepseekVLV2Config):
    model_type: str = ...
    def __init__(
        self,
        tile_tag: str = '2D',
        global_view_pos: str = 'head',
        candidate_resolutions: tuple[tuple[int, int]] = ((384, 384),),
        rswa_window: int = 128,
        **kwargs: Any,
    ) -> None: ...
    max_position_embeddings: Any
    rswa_window: int
