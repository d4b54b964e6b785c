# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable
from typing import Any
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
def collect_moe_layers(
    moe_model: Any,
    layers: Iterable[nn.Module],
    config: object,
    *,
    decoder_layer_type: type[nn.Module],
    moe_type: type[nn.Module],
) -> None: ...
