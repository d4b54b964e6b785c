# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from types import EllipsisType
from typing import cast
from enum import IntEnum
is_cuda: bool
def getRuntimeVersion() -> tuple[int, int, int]: ...
def getCompileVersion() -> tuple[int, int, int]: ...
def getVersionInt() -> int: ...
class RNNMode(IntEnum):
    rnn_relu = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    rnn_tanh = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    lstm = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    gru = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
