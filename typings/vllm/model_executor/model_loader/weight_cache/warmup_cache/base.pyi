# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from vllm.model_executor.model_loader.weight_cache.transport import Seedable
from vllm.model_executor.model_loader.weight_cache.daemon import WeightCacheDaemon
from vllm.model_executor.model_loader.weight_cache.transport import SeedTransport
class WarmupCache(Seedable, metaclass=ABCMeta):
    def adopt_before_load(self, daemon: WeightCacheDaemon, transport: SeedTransport) -> None: ...
    def warmup(self, daemon: WeightCacheDaemon, transport: SeedTransport) -> None: ...
