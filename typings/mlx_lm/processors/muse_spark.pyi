# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from typing import ClassVar, Sequence
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import numpy as np
IMAGE_START: str
IMAGE_PATCH: str
IMAGE_END: str
def image_tokens(num_tokens: int) -> str: ...
def _least_distortion_fit(
    i_nph: float,
    i_npw: float,
    *,
    img_h: int,
    img_w: int,
    patch_h: int,
    patch_w: int,
    min_tokens: int,
    max_tokens: int,
) -> tuple[int, int] | None: ...
def _least_distance_fit(
    i_nph: float,
    i_npw: float,
    *,
    patch_h: int,
    patch_w: int,
    min_tokens: int,
    max_tokens: int,
) -> tuple[int, int]: ...
def _find_resize_target(
    img_h: int,
    img_w: int,
    *,
    patch_h: int,
    patch_w: int,
    min_tokens: int,
    max_tokens: int,
) -> tuple[tuple[int, int], tuple[int, int]]: ...
@dataclass(frozen=True)
class Processor:
    image_token: ClassVar[str] = ...
    patch_size: int = 14
    downsample_factor: int = 2
    min_num_image_tokens: int = 1
    max_num_image_tokens: int = 4096
    image_mean: tuple[float, float, float] = (0.5, 0.5, 0.5)
    image_std: tuple[float, float, float] = (0.5, 0.5, 0.5)
    @classmethod
    def from_config(cls, config: dict[Any, Any]) -> Processor: ...
    @property
    def token_patch(self) -> int: ...
    def preprocess_image(self, image: np.ndarray) -> tuple[mx.array, int]: ...
    def __call__(
        self,
        text: str,
        *,
        images: Sequence[np.ndarray],
    ) -> tuple[str, list[mx.array]]: ...
