# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
MONO_ABI_VERSION: int
RECORD_WORDS: int
FAILED: int
PEER_HEAD: int
WAIT_SECONDS: int
def health_words(ctas: int) -> int: ...
