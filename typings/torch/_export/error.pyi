# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
class ExportErrorType(Enum):
    INVALID_INPUT_TYPE = 1
    INVALID_OUTPUT_TYPE = 2
    VIOLATION_OF_SPEC = 3
    NOT_SUPPORTED = 4
    MISSING_PROPERTY = 5
    UNINITIALIZED = 6
def internal_assert(pred: bool, assert_msg: str) -> None: ...
class InternalError(Exception):
    def __init__(self, message: str) -> None: ...
class ExportError(Exception):
    def __init__(self, error_code: ExportErrorType, message: str) -> None: ...
