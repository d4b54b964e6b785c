# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config.kv_events import PublisherConfig
from vllm.config.utils import config
@config
class ECEventsConfig(PublisherConfig):
    enable_ec_cache_events: bool = False
    endpoint: str = 'tcp://*:6558'
    @property
    def enable_events(self) -> bool: ...
