# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.models.utils import WeightsMapper
from vllm.models.hy_v4.amd.model import HYV4DecoderLayer, HYV4ForCausalLM, HYV4Model
from vllm.models.hy_v4_flash.common.model import HYV4FlashForCausalLMMixin, HYV4FlashModelMixin
from vllm.models.hy_v4_flash.configs import HYV4FlashConfig
from vllm.sequence import IntermediateTensors
def validate_platform() -> None: ...
class HYV4FlashDecoderLayer(HYV4DecoderLayer):
    def __init__(
        self,
        config: HYV4FlashConfig,
        vllm_config: VllmConfig,
        cache_config: Any = None,
        quant_config: Any = None,
        prefix: str = '',
        topk_indices_buffer: torch.Tensor | None = None,
        ihc_sequence_parallel: bool = False,
    ) -> None: ...
class HYV4FlashModel(HYV4FlashModelMixin, HYV4Model):
    decoder_layer_cls = HYV4FlashDecoderLayer
    supports_ihc_sequence_parallel: bool = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        lookback_token_ids: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
class HYV4FlashForCausalLM(HYV4FlashForCausalLMMixin, HYV4ForCausalLM):
    model_cls = HYV4FlashModel
    supports_lora: ClassVar[bool] = ...
    supports_pp: ClassVar[bool] = ...
    requires_raw_input_tokens: bool = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
