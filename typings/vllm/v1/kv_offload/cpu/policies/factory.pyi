# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from vllm.v1.kv_offload.cpu.policies.base import CachePolicy
logger: _VllmLogger
class CachePolicyFactory:
    _registry: dict[str, Callable[[], type[CachePolicy]]] = {}
    @classmethod
    def register_cache_policy(cls, name: str, module_path: str, class_name: str) -> None: ...
    @classmethod
    def get_cache_policy_cls(
        cls,
        name: str,
        module_path: str | None = None,
    ) -> type[CachePolicy]: ...
