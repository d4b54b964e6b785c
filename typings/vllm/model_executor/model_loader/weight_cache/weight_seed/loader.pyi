# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig, VllmConfig
from vllm.model_executor.model_loader.weight_cache.transport import SeedTransport
from vllm.model_executor.model_loader.weight_cache.weight_seed.utils import WeightsSeedPayload
from vllm.tracing import instrument
logger: _VllmLogger
@instrument(span_name='Load model')
def load_peer_model(
    vllm_config: VllmConfig,
    model_config: ModelConfig,
    prefix: str = '',
    *,
    is_draft: bool = False,
    payload: WeightsSeedPayload,
    transport: SeedTransport,
) -> nn.Module: ...
