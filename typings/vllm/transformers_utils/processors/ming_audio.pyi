# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from numpy import dtype, floating, ndarray
from numpy._typing._nbit_base import _32Bit
from numpy._typing._shape import _AnyShape
from transformers import WhisperFeatureExtractor  # type: ignore[attr-defined, import-not-found, import-untyped]
class MingASRFeatureExtractor(WhisperFeatureExtractor):
    def __init__(self, feature_size: int = 128) -> None: ...
    mel_filters: ndarray[_AnyShape, dtype[floating[_32Bit]]]
