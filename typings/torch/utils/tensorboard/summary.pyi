# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from logging import Logger
from torch._C import dtype
from typing import Any
import torch
logger: Logger
def half_to_int(f: float) -> int: ...
def int_to_half(i: int) -> float: ...
def _tensor_to_half_val(t: torch.Tensor) -> list[int]: ...
def _tensor_to_complex_val(t: torch.Tensor) -> list[float]: ...
def _tensor_to_list(t: torch.Tensor) -> list[Any]: ...
_TENSOR_TYPE_MAP: dict[dtype, tuple[str, str, Callable[..., list[Any]]]]
def _calc_scale_factor(tensor: Any) -> int: ...
def _draw_single_box(
    image: Any,
    xmin: Any,
    ymin: Any,
    xmax: Any,
    ymax: Any,
    display_str: Any,
    color: Any = 'black',
    color_text: Any = 'black',
    thickness: Any = 2,
) -> Any: ...
def hparams(
    hparam_dict: Any = None,
    metric_dict: Any = None,
    hparam_domain_discrete: Any = None,
) -> tuple[Any, Any, Any]: ...
def scalar(
    name: Any,
    tensor: Any,
    collections: Any = None,
    new_style: Any = False,
    double_precision: Any = False,
) -> Any: ...
def tensor_proto(tag: Any, tensor: Any) -> Any: ...
def histogram_raw(
    name: Any,
    min: Any,
    max: Any,
    num: Any,
    sum: Any,
    sum_squares: Any,
    bucket_limits: Any,
    bucket_counts: Any,
) -> Any: ...
def histogram(name: Any, values: Any, bins: Any, max_bins: Any = None) -> Any: ...
def make_histogram(values: Any, bins: Any, max_bins: Any = None) -> Any: ...
def image(tag: Any, tensor: Any, rescale: Any = 1, dataformats: Any = 'NCHW') -> Any: ...
def image_boxes(
    tag: Any,
    tensor_image: Any,
    tensor_boxes: Any,
    rescale: Any = 1,
    dataformats: Any = 'CHW',
    labels: Any = None,
) -> Any: ...
def draw_boxes(disp_image: Any, boxes: Any, labels: Any = None) -> Any: ...
def make_image(tensor: Any, rescale: Any = 1, rois: Any = None, labels: Any = None) -> Any: ...
def video(tag: Any, tensor: Any, fps: Any = 4) -> Any: ...
def make_video(tensor: Any, fps: Any) -> Any: ...
def audio(tag: Any, tensor: Any, sample_rate: Any = 44100) -> Any: ...
def custom_scalars(layout: Any) -> Any: ...
def text(tag: Any, text: Any) -> Any: ...
def pr_curve_raw(
    tag: Any,
    tp: Any,
    fp: Any,
    tn: Any,
    fn: Any,
    precision: Any,
    recall: Any,
    num_thresholds: Any = 127,
    weights: Any = None,
) -> Any: ...
def pr_curve(
    tag: Any,
    labels: Any,
    predictions: Any,
    num_thresholds: Any = 127,
    weights: Any = None,
) -> Any: ...
def compute_curve(
    labels: Any,
    predictions: Any,
    num_thresholds: Any = None,
    weights: Any = None,
) -> Any: ...
def _get_tensor_summary(
    name: Any,
    display_name: Any,
    description: Any,
    tensor: Any,
    content_type: Any,
    components: Any,
    json_config: Any,
) -> Any: ...
def _get_json_config(config_dict: Any) -> Any: ...
def mesh(
    tag: Any,
    vertices: Any,
    colors: Any,
    faces: Any,
    config_dict: Any,
    display_name: Any = None,
    description: Any = None,
) -> Any: ...
__all__ = [
    'half_to_int',
    'int_to_half',
    'hparams',
    'scalar',
    'histogram_raw',
    'histogram',
    'make_histogram',
    'image',
    'image_boxes',
    'draw_boxes',
    'make_image',
    'video',
    'make_video',
    'audio',
    'custom_scalars',
    'text',
    'tensor_proto',
    'pr_curve_raw',
    'pr_curve',
    'compute_curve',
    'mesh',
]
