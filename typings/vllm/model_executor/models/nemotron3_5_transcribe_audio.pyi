# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv1d  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Identity  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention.mm_encoder_attention import MMEncoderAttention
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
_UNUSED_CHECKPOINT_PREFIXES: tuple[str, str]
class _TowerLinear(ReplicatedLinear):
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
def _linear(
    in_features: int,
    out_features: int,
    *,
    bias: bool,
    quant_config: QuantizationConfig | None,
    prefix: str,
) -> _TowerLinear: ...
class MelSpectrogram(nn.Module):
    def __init__(self, cfg: dict[str, Any]) -> None: ...
    def get_seq_len(self, num_samples: torch.Tensor) -> torch.Tensor: ...
    @torch.no_grad()
    def forward(
        self,
        audio: torch.Tensor,
        num_samples: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    n_fft: Any
    hop_length: Any
    win_length: Any
    preemph: Any
    log_zero_guard_value: Any
    mag_power: Any
    pad_value: Any
class AudioPreprocessor(nn.Module):
    def __init__(self, cfg: dict[str, Any]) -> None: ...
    def forward(
        self,
        audio: torch.Tensor,
        num_samples: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    featurizer: MelSpectrogram
def normalize_per_feature(x: torch.Tensor, seq_len: torch.Tensor) -> torch.Tensor: ...
class RotaryEmbedding:
    def __init__(self, head_dim: int, rotary_fraction: float, base: float) -> None: ...
    def cos_sin(
        self,
        length: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def apply(self, t: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor) -> torch.Tensor: ...
    rot_dim: int
    base: float
    _cache: dict[tuple[dtype, device], tuple[Tensor, Tensor]]
class FeatureStacking(nn.Module):
    def __init__(
        self,
        factor: int,
        feat_in: int,
        feat_out: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        lengths: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def output_lengths(self, lengths: torch.Tensor) -> torch.Tensor: ...
    factor: int
    proj: _TowerLinear
@dataclass(slots=True)
class PackedFrames:
    rows: torch.Tensor
    positions: torch.Tensor
    cu_seqlens: torch.Tensor
    max_seqlen: torch.Tensor
    sequence_lengths: torch.Tensor | None
class MultiHeadAttention(nn.Module):
    def __init__(
        self,
        cfg: dict[str, Any],
        rope: RotaryEmbedding,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        packed: PackedFrames,
        cos: torch.Tensor,
        sin: torch.Tensor,
    ) -> torch.Tensor: ...
    d_model: Any
    n_heads: Any
    head_dim: Any
    rope: RotaryEmbedding
    w_qkv: _TowerLinear
    out_proj: _TowerLinear
    qk_norm: Any
    q_norm: LayerNorm
    k_norm: LayerNorm
    attn: MMEncoderAttention
class TransformerBlock(nn.Module):
    def __init__(
        self,
        cfg: dict[str, Any],
        rope: RotaryEmbedding,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        packed: PackedFrames,
        cos: torch.Tensor,
        sin: torch.Tensor,
    ) -> torch.Tensor: ...
    norm1: LayerNorm
    attn: MultiHeadAttention
    norm2: LayerNorm
    ffn: Module
class TransformerEncoder(nn.Module):
    def __init__(
        self,
        cfg: dict[str, Any],
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        lengths: torch.Tensor,
        bypass_pre_encode: bool = False,
        lengths_cpu: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def pack(
        self,
        lengths_cpu: torch.Tensor,
        num_frames: int,
        device: torch.device,
    ) -> PackedFrames: ...
    d_model: Any
    subsampling_factor: Any
    pre_encode: FeatureStacking
    xscale: float | None
    rope: RotaryEmbedding
    embed_norm: LayerNorm | Identity
    layers: ModuleList
    final_norm: LayerNorm
    attn_backend: Any | Tensor | Module
def downsample_preds(preds: torch.Tensor, factor: int) -> torch.Tensor: ...
def align_frames(preds: torch.Tensor, target_len: int) -> torch.Tensor: ...
@dataclass(slots=True)
class SpeakerCacheState:
    spkcache: torch.Tensor
    fifo: torch.Tensor
    spkcache_preds: torch.Tensor | None = None
    spkcache_compressed: bool = False
class SortformerModules(nn.Module):
    def __init__(
        self,
        cfg: dict[str, Any],
        online: dict[str, Any],
        upsample_factor: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def speaker_probs(self, hidden: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor: ...
    def update(
        self,
        state: SpeakerCacheState,
        chunk: torch.Tensor,
        preds: torch.Tensor,
        lc: int,
        rc: int,
    ) -> SpeakerCacheState: ...
    def _compress_spkcache(
        self,
        emb_seq: torch.Tensor,
        preds: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @staticmethod
    def _boost_topk_scores(
        scores: torch.Tensor,
        n_boost_per_spk: int,
        scale_factor: float,
    ) -> torch.Tensor: ...
    n_spk: Any
    upsample_factor: int
    encoder_proj: _TowerLinear
    subpixel_upsample: Conv1d
    first_hidden_to_hidden: _TowerLinear
    single_hidden_to_spks: _TowerLinear
    learnable_sil_emb: Parameter
    fifo_len: Any
    spkcache_len: Any
    spkcache_update_period: Any
    sil_frames_per_spk: Any
    pred_score_threshold: Any
    max_index: Any
    scores_boost_latest: Any
    strong_boost_rate: Any
    weak_boost_rate: Any
    min_pos_scores_rate: Any
class SortformerSpeakerEncoder(nn.Module):
    def __init__(
        self,
        encoder_cfg: dict[str, Any],
        sortformer_cfg: dict[str, Any],
        online: dict[str, Any],
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def init_state(
        self,
        batch_size: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> SpeakerCacheState: ...
    def step(
        self,
        features: torch.Tensor,
        lengths: torch.Tensor,
        state: SpeakerCacheState,
        left_offset: int,
        right_offset: int,
        lengths_cpu: torch.Tensor | None = None,
    ) -> tuple[SpeakerCacheState, torch.Tensor]: ...
    encoder: TransformerEncoder
    subsampling_factor: Any
    sortformer_modules: SortformerModules
    fc_d_model: Any
    n_spk: Any
class ParallelExpertEncoder(nn.Module):
    def __init__(
        self,
        audio_config: dict[str, Any],
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    @staticmethod
    def _sinusoid_kernel(num_speakers: int, width: int) -> torch.Tensor: ...
    def _output_boundary(self, feat_boundary: int) -> int: ...
    @property
    def dtype(self) -> torch.dtype: ...
    def forward(
        self,
        mel: torch.Tensor,
        mel_lengths: torch.Tensor,
        max_feat_len: int,
        mel_lengths_cpu: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _fuse(self, asr_encoded: torch.Tensor, speaker_probs: torch.Tensor) -> torch.Tensor: ...
    asr_encoder: TransformerEncoder
    diarization_model: SortformerSpeakerEncoder
    subsampling_factor: Any
    window_feat_len: Any
    left_ctx_feat_len: Any
    right_ctx_feat_len: Any
    speaker_feature_mode: Any
    speaker_activity_threshold: Any
    spk_kernel_scale: Any
    asr_norm: LayerNorm
    diar_norm: LayerNorm
class Nemotron3_5TranscribeAudioTower(nn.Module):
    def __init__(
        self,
        audio_config: dict[str, Any],
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def encode(
        self,
        signals: Sequence[torch.Tensor],
        num_samples_cpu: torch.Tensor,
    ) -> list[torch.Tensor]: ...
    def forward(
        self,
        audio: torch.Tensor,
        num_samples: torch.Tensor,
        num_samples_cpu: torch.Tensor,
    ) -> list[torch.Tensor]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    preprocessor: AudioPreprocessor
    encoder: ParallelExpertEncoder
    proj: _TowerLinear
    subsampling_factor: Any
