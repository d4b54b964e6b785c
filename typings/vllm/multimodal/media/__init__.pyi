# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.multimodal.media import (
    audio as audio,
    base as base,
    connector as connector,
    image as image,
    video as video,
)
from vllm.multimodal.media.audio import (
    AudioEmbeddingMediaIO as AudioEmbeddingMediaIO,
    AudioMediaIO as AudioMediaIO,
)
from vllm.multimodal.media.base import (
    MediaDecodedBudget as MediaDecodedBudget,
    MediaIO as MediaIO,
    MediaWithBytes as MediaWithBytes,
)
from vllm.multimodal.media.connector import (
    MEDIA_CONNECTOR_REGISTRY as MEDIA_CONNECTOR_REGISTRY,
    MediaConnector as MediaConnector,
)
from vllm.multimodal.media.image import (
    ImageEmbeddingMediaIO as ImageEmbeddingMediaIO,
    ImageMediaIO as ImageMediaIO,
)
from vllm.multimodal.media.video import (
    VIDEO_LOADER_REGISTRY as VIDEO_LOADER_REGISTRY,
    VideoMediaIO as VideoMediaIO,
)
__all__ = [
    'MediaIO',
    'MediaDecodedBudget',
    'MediaWithBytes',
    'AudioEmbeddingMediaIO',
    'AudioMediaIO',
    'ImageEmbeddingMediaIO',
    'ImageMediaIO',
    'VIDEO_LOADER_REGISTRY',
    'VideoMediaIO',
    'MEDIA_CONNECTOR_REGISTRY',
    'MediaConnector',
]
