# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.rotary_embedding import (
    bailing_mrope as bailing_mrope,
    base as base,
    deepseek_scaling_rope as deepseek_scaling_rope,
    dynamic_ntk_alpha_rope as dynamic_ntk_alpha_rope,
    dynamic_ntk_scaling_rope as dynamic_ntk_scaling_rope,
    fope as fope,
    gemma4_rope as gemma4_rope,
    linear_scaling_rope as linear_scaling_rope,
    llama3_rope as llama3_rope,
    llama4_vision_rope as llama4_vision_rope,
    mrope as mrope,
    ntk_scaling_rope as ntk_scaling_rope,
    phi3_long_rope_scaled_rope as phi3_long_rope_scaled_rope,
    yarn_scaling_rope as yarn_scaling_rope,
)
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.rotary_embedding.bailing_mrope import (
    BailingMRotaryEmbedding as BailingMRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding as RotaryEmbedding
from vllm.model_executor.layers.rotary_embedding.deepseek_scaling_rope import (
    DeepseekScalingRotaryEmbedding as DeepseekScalingRotaryEmbedding,
    DeepseekV4ScalingRotaryEmbedding as DeepseekV4ScalingRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.dynamic_ntk_alpha_rope import (
    DynamicNTKAlphaRotaryEmbedding as DynamicNTKAlphaRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.dynamic_ntk_scaling_rope import (
    DynamicNTKScalingRotaryEmbedding as DynamicNTKScalingRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.fope import (
    FourierRotaryEmbedding as FourierRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.gemma4_rope import (
    Gemma4RotaryEmbedding as Gemma4RotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.linear_scaling_rope import (
    LinearScalingRotaryEmbedding as LinearScalingRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.llama3_rope import (
    Llama3RotaryEmbedding as Llama3RotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.llama4_vision_rope import (
    Llama4VisionRotaryEmbedding as Llama4VisionRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.mrope import MRotaryEmbedding as MRotaryEmbedding
from vllm.model_executor.layers.rotary_embedding.ntk_scaling_rope import (
    NTKScalingRotaryEmbedding as NTKScalingRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.phi3_long_rope_scaled_rope import (
    Phi3LongRoPEScaledRotaryEmbedding as Phi3LongRoPEScaledRotaryEmbedding,
)
from vllm.model_executor.layers.rotary_embedding.yarn_scaling_rope import (
    YaRNScalingRotaryEmbedding as YaRNScalingRotaryEmbedding,
)
_ROPE_DICT: dict[tuple[Any, ...], RotaryEmbedding]
def get_rope(
    head_size: int,
    max_position: int,
    is_neox_style: bool = True,
    rope_parameters: dict[str, Any] | None = None,
    dtype: torch.dtype | None = None,
    mrope_positions_factor: int = 4,
) -> RotaryEmbedding: ...
