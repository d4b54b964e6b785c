# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Generator, Mapping, Sequence
from typing import Any
import numpy as np
import numpy.typing as npt
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.inputs import MultiModalPlaceholders
from vllm.multimodal.inputs import BatchedTensorInputs, MultiModalFeatureSpec, MultiModalKwargsItem
from vllm.multimodal.media import MediaWithBytes
import torch.types  # type: ignore[import-not-found, import-untyped]
def encode_audio_base64(audio: np.ndarray, sampling_rate: int, *, format: str = 'WAV') -> str: ...
def encode_audio_url(audio: np.ndarray, sampling_rate: int, *, format: str = 'WAV') -> str: ...
def encode_image_base64(
    image: Image.Image,
    *,
    image_mode: str | None = 'RGB',
    format: str = 'PNG',
) -> str: ...
def encode_image_url(
    image: Image.Image,
    *,
    image_mode: str | None = 'RGB',
    format: str = 'PNG',
) -> str: ...
def encode_video_base64(frames: npt.NDArray, *, format: str = 'JPEG') -> str: ...
def encode_video_url(frames: npt.NDArray, *, format: str = 'JPEG') -> str: ...
def get_load_audio_from_video(kwargs: Mapping[str, object] | None) -> bool | None: ...
def get_mm_features_in_window(
    mm_features: list[MultiModalFeatureSpec],
    start: int,
    end: int,
) -> tuple[int, int]: ...
def argsort_mm_positions(mm_positions: MultiModalPlaceholders) -> list[tuple[str, int]]: ...
def _can_batch_mm_items(left: MultiModalKwargsItem, right: MultiModalKwargsItem) -> bool: ...
def _batch_mm_items(
    items: Sequence[MultiModalKwargsItem],
    *,
    device: torch.types.Device = None,
    pin_memory: bool = False,
) -> dict[Any, Any]: ...
def strip_covered_mm_data(
    mm_features: list[MultiModalFeatureSpec],
    num_computed_tokens: int,
    uses_mrope: bool = False,
) -> list[MultiModalFeatureSpec]: ...
def group_and_batch_mm_items(
    items: Sequence[MultiModalKwargsItem],
    *,
    device: torch.types.Device = None,
    pin_memory: bool = False,
) -> Generator[tuple[int, BatchedTensorInputs]]: ...
def group_and_batch_mm_kwargs(
    mm_kwargs: list[tuple[str, MultiModalKwargsItem]],
    *,
    device: torch.types.Device = None,
    pin_memory: bool = False,
) -> Generator[tuple[str, int, BatchedTensorInputs], None, None]: ...
def fetch_audio(
    audio_url: str,
    audio_io_kwargs: dict[str, Any] | None = None,
) -> tuple[np.ndarray, int | float]: ...
def fetch_image(image_url: str, image_io_kwargs: dict[str, Any] | None = None) -> Image.Image: ...
def fetch_video(
    video_url: str,
    video_io_kwargs: dict[str, Any] | None = None,
) -> MediaWithBytes[tuple[npt.NDArray, dict[str, Any]]]: ...
def set_mm_embedding_modality(
    embed: torch.Tensor,
    modality: str,
    placement: tuple[int, int, torch.Tensor | None] | None = None,
) -> torch.Tensor: ...
def copy_mm_embedding_modality(src: torch.Tensor, dst: torch.Tensor) -> torch.Tensor: ...
def get_mm_embedding_modality_masks(
    multimodal_embeddings: Sequence[torch.Tensor],
    is_multimodal: torch.Tensor,
) -> dict[str, torch.Tensor] | None: ...
def get_mm_embedding_modalities(multimodal_embeddings: Sequence[torch.Tensor]) -> list[str]: ...
