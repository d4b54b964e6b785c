# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal.video_decoders import base as base
from typing import Any, Literal
from vllm.multimodal.video_decoders.base import (
    PYNVVIDEOCODEC_DEFAULT_HW_DECODERS as PYNVVIDEOCODEC_DEFAULT_HW_DECODERS,
    PYNVVIDEOCODEC_VIDEO_BACKEND as PYNVVIDEOCODEC_VIDEO_BACKEND,
    SampledFramesCharge as SampledFramesCharge,
    VideoSourceMetadata as VideoSourceMetadata,
    VideoTargetMetadata as VideoTargetMetadata,
    charge_frame_copies as charge_frame_copies,
    charge_sampled_frames as charge_sampled_frames,
    charging_sampled_frames as charging_sampled_frames,
    check_frame_pixel_limit as check_frame_pixel_limit,
)
VideoDecoderBackend = Literal['opencv', 'torchcodec', 'pynvvideocodec', 'deepstream']
_BACKEND_OPTION_DEFAULTS: dict[str, dict[str, Any]]
def _get_backend_option_defaults(backend: str) -> dict[str, Any]: ...
def incompatible_backend_options(old_backend: str | None, new_backend: str) -> set[str]: ...
def resolve_video_backend_kwargs(
    backend: str,
    kwargs: dict[str, Any],
) -> tuple[dict[str, Any], dict[str, Any]]: ...
def decode_video(
    backend: str,
    loader_cls: Any,
    data: bytes,
    target: VideoTargetMetadata,
    sampling_kwargs: dict[str, Any],
    backend_kwargs: dict[str, Any],
    *,
    frame_recovery: bool,
) -> Any: ...
__all__ = [
    'PYNVVIDEOCODEC_DEFAULT_HW_DECODERS',
    'PYNVVIDEOCODEC_VIDEO_BACKEND',
    'SampledFramesCharge',
    'VideoDecoderBackend',
    'VideoSourceMetadata',
    'VideoTargetMetadata',
    'charge_frame_copies',
    'charge_sampled_frames',
    'charging_sampled_frames',
    'check_frame_pixel_limit',
    'decode_video',
    'incompatible_backend_options',
    'resolve_video_backend_kwargs',
]
