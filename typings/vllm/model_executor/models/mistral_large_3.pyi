# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.deepseek_v2 import DeepseekV3ForCausalLM
from vllm.model_executor.models.utils import WeightsMapper
class MistralLarge3ForCausalLM(DeepseekV3ForCausalLM):  # type: ignore[misc]
    hf_to_vllm_mapper: WeightsMapper = ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
