# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import lru_cache
from pathlib import Path
VLLM_S3_BUCKET_URL: str
def get_cache_dir() -> Path: ...
@lru_cache
def get_vllm_public_assets(filename: str, s3_prefix: str | None = None) -> Path: ...
