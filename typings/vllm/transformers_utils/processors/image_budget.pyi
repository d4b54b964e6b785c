# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable, Sequence
from vllm.multimodal.inputs import HfImageItem
def get_image_width_height(image: HfImageItem) -> tuple[int, int]: ...
def validate_image_tensor_budget(
    images: Sequence[HfImageItem],
    view_pixels: Iterable[int],
    *,
    scratch_view_pixels: int | None = None,
) -> None: ...
