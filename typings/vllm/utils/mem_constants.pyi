# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
KB_bytes: int
KiB_bytes: int
MB_bytes: int
MiB_bytes: int
GB_bytes: int
GiB_bytes: int
