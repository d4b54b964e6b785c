# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Collection, Mapping, Sequence
from vllm.entrypoints.generate.base.protocol import MMPayload
from vllm.entrypoints.scale_out.token_in_token_out.protocol import (
    MMTensorReference,
    MultiModalFeatures,
    PlaceholderRangeInfo,
)
from vllm.inputs import EngineInput
from vllm.multimodal.inputs import (
    MultiModalKwargsItem,
    MultiModalKwargsOptionalItems,
    PlaceholderRange,
)
def merge_mm_kwargs_items(
    kwargs_item: MultiModalKwargsItem | None,
    metadata_item: MultiModalKwargsItem | None,
) -> MultiModalKwargsItem | None: ...
def _encode_metadata_items(
    items: Sequence[MultiModalKwargsItem | None],
    *,
    declared: Collection[str],
) -> list[str | None]: ...
def _encode_mm_metadata(
    raw_mm_kwargs: MultiModalKwargsOptionalItems,
    *,
    metadata_fields_for: Callable[[str], Collection[str]] | None = None,
) -> dict[str, list[str | None]] | None: ...
def mm_kwargs_from_features(
    features: MultiModalFeatures,
    *,
    reference_loader: Callable[[str, MMTensorReference], MultiModalKwargsItem] | None = None,
) -> dict[str, list[MultiModalKwargsItem | None]]: ...
def rebuild_mm_placeholders(
    mm_placeholders: Mapping[str, list[PlaceholderRangeInfo]],
) -> dict[str, list[PlaceholderRange]]: ...
def placeholder_ranges_from_engine_input(
    engine_input: EngineInput,
) -> dict[str, list[PlaceholderRangeInfo]] | None: ...
def mm_hashes_from_engine_input(engine_input: EngineInput) -> dict[str, list[str]] | None: ...
def extract_mm_features(
    engine_input: EngineInput,
    *,
    metadata_fields_for: Callable[[str], Collection[str]] | None = None,
    mm_payload: MMPayload = 'tensors',
) -> MultiModalFeatures | None: ...
