# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import field
from typing import Any, Literal
from vllm.config.utils import CompileFactors, config
ECProducer = Literal['ec_producer', 'ec_both']
ECConsumer = Literal['ec_consumer', 'ec_both']
ECRole = Literal[ECProducer, ECConsumer]
@config
class ECTransferConfig:
    ec_connector: str | None = None
    engine_id: str | None = None
    ec_buffer_device: str | None = 'cuda'
    ec_buffer_size: float = 1000000000.0
    ec_role: ECRole | None = None
    ec_ip: str = '127.0.0.1'
    ec_port: int = 14579
    ec_connector_extra_config: dict[str, Any] = field(default_factory=dict)
    ec_connector_module_path: str | None = None
    mm_encoder_output_widths: dict[str, int] = field(default_factory=dict, init=False)
    def compile_factors(self) -> CompileFactors: ...
    def __post_init__(self) -> None: ...
    @property
    def is_ec_transfer_instance(self) -> bool: ...
    @property
    def is_ec_producer(self) -> bool: ...
    @property
    def is_ec_consumer(self) -> bool: ...
    @property
    def is_encode_only(self) -> bool: ...
    def get_from_extra_config(self, key: Any, default: Any) -> Any: ...
