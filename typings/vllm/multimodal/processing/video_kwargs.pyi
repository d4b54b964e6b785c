# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from typing import Literal
VideoKwargScope = Literal['flat', 'video_or_flat']
QWEN3_VL_PER_VIDEO_KWARGS: Mapping[str, VideoKwargScope]
HYV4_PER_VIDEO_KWARGS: Mapping[str, VideoKwargScope]
KNOWN_PER_VIDEO_KWARGS: dict[str, Literal['flat'] | Literal['video_or_flat']]
