# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
_ALPHAS: tuple[float, ...]
_LOW_VAR_CHANNEL_RATIO: float
_SOFTMAX_TEMPERATURE: float
def compute_retained_tokens_count(tokens_per_frame: int, num_frames: int, q: float) -> int: ...
def compute_retention_mask(
    video_embeds: torch.Tensor,
    video_size_thw: torch.LongTensor | tuple[int, int, int],
    spatial_merge_size: int,
    q: float,
) -> torch.Tensor: ...
def _multi_scale_gaussian(x: torch.Tensor, center: torch.Tensor) -> torch.Tensor: ...
