# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass, field
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.tokenizers import TokenizerLike
def extract_named_tool_call_streaming(
    *,
    delta_text: str,
    function_name: str,
    function_name_returned: bool,
    tool_call_idx: int | None,
    tool_call_id_type: str,
    tokenizer: TokenizerLike,
    tool_call_array_index: int = 0,
) -> tuple[DeltaMessage | None, bool]: ...
@dataclass(slots=True)
class _RequiredToolCallSpan:
    name: str | None = None
    name_end: int | None = None
    args_start: int | None = None
    args_end: int | None = None
    def ready_at(self, length: int) -> bool: ...
    @property
    def ready(self) -> bool: ...
_EXPECT_KEY: int
_EXPECT_COLON: int
_EXPECT_VALUE: int
_IN_STRING_VALUE: int
_IN_CONTAINER_VALUE: int
_IN_SCALAR_VALUE: int
_AFTER_VALUE: int
@dataclass(slots=True)
class RequiredToolCallScanner:
    spans: list[_RequiredToolCallSpan] = field(default_factory=list)
    text: str = ''
    depth: int = 0
    in_string: bool = False
    escaped: bool = False
    string_start: int = 0
    cur: _RequiredToolCallSpan | None = None
    expect: int = ...
    key: str | None = None
    value_start: int = 0
    done: bool = False
    def scan(self, delta_text: str) -> list[_RequiredToolCallSpan]: ...
def extract_required_tool_call_streaming(
    *,
    delta_text: str,
    scanner: RequiredToolCallScanner,
    tool_call_idx: int | None,
    tool_call_id_type: str,
) -> tuple[DeltaMessage | None, bool]: ...
