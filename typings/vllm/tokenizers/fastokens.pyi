# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from importlib.metadata import PackageNotFoundError, version
_MIN_FASTOKENS_VERSION: str
def apply_fastokens_patch() -> None: ...
