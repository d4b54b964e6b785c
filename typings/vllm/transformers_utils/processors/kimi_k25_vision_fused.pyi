# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing_extensions import Self
from numpy import dtype, ndarray, unsignedinteger
from numpy._typing._nbit_base import _8Bit
from numpy._typing._shape import _AnyShape
from typing import Any
import numpy as np
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.image_processing_utils import BaseImageProcessor, BatchFeature  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.utils import TensorType  # type: ignore[attr-defined, import-not-found, import-untyped]
_IDENTITY_LUT: ndarray[_AnyShape, dtype[unsignedinteger[_8Bit]]]
_SOLID_BG_VALUES: dict[str, int]
from numba import njit  # type: ignore[attr-defined, import-not-found, import-untyped]
@njit(parallel=True, cache=True)
def _write_fused_patches(
    frames: np.ndarray,
    out: np.ndarray,
    out_offset: int,
    new_h: int,
    new_w: int,
    padded_h: int,
    padded_w: int,
    patch_size: int,
    normalize_lut: np.ndarray,
) -> None: ...
def navit_resize_image(
    width: int,
    height: int,
    patch_size: int,
    merge_kernel_size: int,
    in_patch_limit: int,
    patch_limit_on_one_side: int,
    fixed_output_tokens: int | None,
) -> dict[str, int]: ...
def navit_resize_video(
    width: int,
    height: int,
    nframes: int,
    avg_fps: float,
    sample_fps: float,
    patch_size: int,
    merge_kernel_size: int,
    in_patch_limit_each_frame: int,
    patch_limit_on_one_side: int,
    in_patch_limit_total: int | None,
    max_num_frames_each_video: int | None,
    fixed_output_tokens_each_frame: int | None,
) -> dict[str, int]: ...
def _fill_transparent_bg(image: Image.Image, bg_config: dict[str, Any] | None) -> Image.Image: ...
def _to_pil(
    data: Any,
    bg_config: dict[str, Any] | None = None,
    to_rgb: bool = True,
) -> Image.Image: ...
class KimiK25FusedVisionProcessor(BaseImageProcessor):
    model_type: str = ...
    def __init__(self, media_proc_cfg: dict[str, Any], **kwargs: Any) -> None: ...
    def _ensure_media_type(self, media: dict[str, Any]) -> dict[str, Any]: ...
    def media_tokens_calculator(self, media: dict[str, Any]) -> int: ...
    def get_resize_config(self, media_input: dict[str, Any]) -> dict[str, int]: ...
    def resize_image(self, image: Image.Image, new_width: int, new_height: int) -> np.ndarray: ...
    def preprocess(
        self,
        medias: list[dict[str, Any]],
        return_tensors: str | TensorType | None = None,
        do_rescale: bool = True,
        do_normalize: bool = True,
    ) -> BatchFeature: ...
    def __repr__(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    @classmethod
    def from_dict(cls, config_dict: dict[str, Any], **kwargs: Any) -> Self: ...
    def to_json_string(self) -> Any: ...
    media_proc_cfg: dict[str, Any]
    num_frames_per_chunk: Any
    normalize_lut: Any
    transparent_bg_config: Any | None
    fill_bg_before_resize: Any
