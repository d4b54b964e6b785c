# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any
from vllm.v1.outputs import ModelRunnerOutput
from vllm.config import ModelConfig
from vllm.multimodal.inputs import MultiModalFeatureSpec
logger: _VllmLogger
class PlaceholderMetadataResolver:
    def __init__(self, model_config: ModelConfig) -> None: ...
    def fields_for(self, modality: str) -> set[str]: ...
    def has_encoder_input(self, feature: MultiModalFeatureSpec) -> bool: ...
    _model_config: ModelConfig
    _cache: dict[str, set[str]]
def collect_ec_item_metadata(
    mm_features: list[MultiModalFeatureSpec],
    resolver: PlaceholderMetadataResolver,
) -> dict[str, dict[str, Any]]: ...
class ECOutputAggregator:
    def aggregate(
        self,
        outputs: list[ModelRunnerOutput | None],
        output_rank: int = 0,
    ) -> ModelRunnerOutput | None: ...
