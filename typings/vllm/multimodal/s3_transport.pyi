# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any
from urllib.parse import urlsplit
import torch  # type: ignore[import-not-found, import-untyped]
from pydantic import Field
from vllm.config.mm_tensor_refs import MMTensorRefsConfig
from vllm.multimodal.tensor_transport import BaseMMTensorReference
logger: _VllmLogger
class S3MMReference(BaseMMTensorReference):
    uri: str = Field()
def _parse_s3_uri(uri: str, *, allow_empty_key: bool = False) -> tuple[str, str]: ...
class S3MMReader:
    def __init__(self, config: MMTensorRefsConfig, s3_client: Any | None = None) -> None: ...
    def validate(self, reference: S3MMReference) -> tuple[str, str]: ...
    def read(self, reference: S3MMReference) -> dict[str, torch.Tensor]: ...
    _allowed_bucket: str
    _allowed_key: str
    _max_object_bytes: int
    _s3_client: Any
