# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleDict  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from typing import Any
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import InklingAudioConfig, InklingVisionConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.layers.layernorm import RMSNorm
def _prime_factors(n: int) -> list[int]: ...
def linear_sum_assignment(cost_matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]: ...
def plan_out_scales(
    temporal_patch_size: int,
    patch_size: int,
    n_layers: int,
    n_channels: int = 3,
) -> list[tuple[int, int, int, int]]: ...
def fold_timespace_to_depth(
    vision_patches_bthwc: torch.Tensor,
    t_fold: int,
    hw_fold: int,
) -> torch.Tensor: ...
class HMLPPatchEncoder(nn.Module):
    def __init__(self, config: InklingVisionConfig) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    decoder_dmodel: Any
    patch_size: Any
    temporal_patch_size: Any
    n_channels: Any
    n_layers: Any
    use_vision_norm: Any
    scales: list[tuple[int, int, int, int]]
    layers: ModuleDict
    final_norm: RMSNorm | None
class InklingVision(nn.Module):
    def __init__(self, config: InklingVisionConfig, prefix: str = '') -> None: ...
    @property
    def dtype(self) -> torch.dtype: ...
    @property
    def device(self) -> torch.device: ...
    def forward(self, vision_features: torch.Tensor) -> torch.Tensor: ...
    vision_encoder: HMLPPatchEncoder
class InklingAudio(nn.Module):
    def __init__(self, config: InklingAudioConfig, prefix: str = '') -> None: ...
    @property
    def dtype(self) -> torch.dtype: ...
    @property
    def device(self) -> torch.device: ...
    def forward(self, audio_features: torch.Tensor) -> torch.Tensor: ...
    n_mel_bins: Any
    mel_vocab_size: Any
    use_audio_norm: Any
    encoder: Embedding
    final_norm: RMSNorm | None
