# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
_RESERVED_BACKEND_PARAM_KEYS: frozenset[str]
def _to_nixl_param(value: Any) -> str: ...
@dataclass(slots=True)
class ObjStoreConfig:
    bucket: str
    endpoint_override: str
    access_key: str = field(default='')
    secret_key: str = field(default='')
    session_token: str = field(default='')
    region: str = ''
    scheme: str = 'http'
    ca_bundle: str = ''
    backend_params: Mapping[str, Any] = field(default_factory=dict)
    def to_nixl_params(self) -> dict[str, str]: ...
