# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import dtype
from collections import defaultdict
from importlib.metadata import version
from hypothesis import strategies as st  # type: ignore[attr-defined, import-not-found, import-untyped]
_ALL_QINT_TYPES: tuple[dtype, dtype, dtype]
_ENFORCED_ZERO_POINT: defaultdict[dtype, int | None]
def _get_valid_min_max(qparams: Any) -> tuple[Any, Any]: ...
def _floats_wrapper(*args: Any, **kwargs: Any) -> Any: ...
def floats(*args: Any, **kwargs: Any) -> Any: ...
def assume_not_overflowing(tensor: Any, qparams: Any) -> bool: ...
@st.composite
def qparams(
    draw: Any,
    dtypes: Any = None,
    scale_min: Any = None,
    scale_max: Any = None,
    zero_point_min: Any = None,
    zero_point_max: Any = None,
) -> tuple[Any, Any, Any]: ...
@st.composite
def array_shapes(
    draw: Any,
    min_dims: Any = 1,
    max_dims: Any = None,
    min_side: Any = 1,
    max_side: Any = None,
    max_numel: Any = None,
) -> Any: ...
@st.composite
def tensor(
    draw: Any,
    shapes: Any = None,
    elements: Any = None,
    qparams: Any = None,
    dtype: Any = ...,
) -> Any: ...
@st.composite
def per_channel_tensor(
    draw: Any,
    shapes: Any = None,
    elements: Any = None,
    qparams: Any = None,
) -> Any: ...
@st.composite
def tensor_conv(
    draw: Any,
    spatial_dim: Any = 2,
    batch_size_range: Any = (1, 4),
    input_channels_per_group_range: Any = (3, 7),
    output_channels_per_group_range: Any = (3, 7),
    feature_map_range: Any = (6, 12),
    kernel_range: Any = (3, 7),
    max_groups: Any = 1,
    can_be_transposed: Any = False,
    elements: Any = None,
    qparams: Any = None,
) -> tuple[Any, Any, Any, Any, Any]: ...
hypothesis_version: tuple[int, ...]
def assert_deadline_disabled() -> None: ...
