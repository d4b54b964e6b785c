# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.utils import WeightsMapper
HYV4_WEIGHTS_MAPPER: WeightsMapper
HYV4_MLP_MAPPER: WeightsMapper
HYV4_PACKED_MODULES_MAPPING: dict[str, list[str]]
def remap_block_fp8_scale(
    name: str,
    weight: torch.Tensor,
    quant_config: QuantizationConfig | None,
) -> tuple[str, torch.Tensor]: ...
