# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
import torch  # type: ignore[import-not-found, import-untyped]
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
VLM_IMAGES_DIR: str
ImageAssetName = Literal['stop_sign', 'cherry_blossom', 'hato', '2560px-Gfp-wisconsin-madison-the-nature-boardwalk', 'Grayscale_8bits_palette_sample_image', '1280px-Venn_diagram_rgb', 'RGBA_comp', '237-400x300', '231-200x300', '27-500x500', '17-150x600', 'handelsblatt-preview', 'paper-11']
@dataclass(frozen=True)
class ImageAsset:
    name: ImageAssetName
    def get_path(self, ext: str) -> Path: ...
    @property
    def pil_image(self) -> Image.Image: ...
    def pil_image_ext(self, ext: str) -> Image.Image: ...
    @property
    def image_embeds(self) -> torch.Tensor: ...
    def read_bytes(self, ext: str) -> bytes: ...
