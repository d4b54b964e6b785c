# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
DEFAULT_STREAM: str
DEFAULT_STREAM_IDX: int
STREAM_NAME_TEMPLATE: str
