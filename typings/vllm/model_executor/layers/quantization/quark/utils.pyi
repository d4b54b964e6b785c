# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable, Mapping
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
QuarkQTensorHint = dict[str, Any] | list[dict[str, Any]] | None
def deep_compare(dict1: Any, dict2: Any) -> bool: ...
def should_ignore_layer(
    layer_name: str | None,
    ignore: Iterable[str],
    fused_mapping: Mapping[str, list[str]] = ...,
    *,
    check_children: bool = False,
) -> bool: ...
def parse_w4a16_int4_weight_config(weight_config: Mapping[str, Any]) -> tuple[int, bool]: ...
def canonicalize_quark_packed_int4(
    packed_weight: torch.Tensor,
    *,
    pack_reorder: bool,
    is_symmetric: bool,
    pack_factor: int = 8,
) -> torch.Tensor: ...
def quark_quantize_weight_to_mxfp4(w: torch.Tensor) -> tuple[Any, Any]: ...
