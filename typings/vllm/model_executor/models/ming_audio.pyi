# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import Sequential  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.transformers_utils.configs.ming_v3_asr import MingAudioConfig
from vllm.model_executor.models.utils import WeightsMapper
from vllm.model_executor.models.whisper import WhisperEncoder
def _get_audio_projector_params(config: MingAudioConfig) -> list[tuple[int, int, int]]: ...
def get_audio_token_count(config: MingAudioConfig, num_frames: int, chunk_frames: int) -> int: ...
class MingAudioEncoder(nn.Module):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        config: MingAudioConfig,
        prefix: str,
    ) -> None: ...
    def forward(self, features: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    encoder: WhisperEncoder
class Transpose(nn.Module):
    def forward(self, value: torch.Tensor) -> torch.Tensor: ...
class MingAudioProjector(nn.Module):
    def __init__(self, config: MingAudioConfig, hidden_size: int) -> None: ...
    def forward(self, embeddings: torch.Tensor) -> torch.Tensor: ...
    proj: Sequential
