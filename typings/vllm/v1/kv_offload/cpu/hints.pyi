# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.v1.kv_hints import KvHintsEnvelope
logger: _VllmLogger
KV_HINTS_PROTOCOL_VERSION: str
SUPPORTED_ACTION_MAJOR_VERSION: str
RETAIN_ACTION_TYPE: str
RELEASE_ACTION_TYPE: str
DEFAULT_RETENTION_TTL_S: float
MAX_RETENTION_TTL_S: float
MAX_LEASE_ID_LEN: int
def parse_cpu_actions(envelope: KvHintsEnvelope) -> tuple[list[str], dict[str, float]]: ...
