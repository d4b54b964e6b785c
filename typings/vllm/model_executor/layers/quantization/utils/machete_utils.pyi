# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.scalar_type import ScalarType
MACHETE_PREPACKED_BLOCK_SHAPE: list[int]
def query_machete_supported_quant_types(zero_points: bool) -> list[ScalarType]: ...
def query_machete_supported_group_sizes(act_type: torch.dtype) -> list[int]: ...
def check_machete_supports_shape(
    in_features: int,
    out_features: int,
) -> tuple[bool, str | None]: ...
