# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from fastapi import UploadFile  # type: ignore[attr-defined, import-not-found, import-untyped]
_READ_CHUNK_SIZE: int
_MAX_SIZE_MESSAGE: str
async def read_upload_with_limit(file: UploadFile, max_size_mb: float | None = None) -> bytes: ...
