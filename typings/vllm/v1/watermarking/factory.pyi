# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.config.watermarking import WatermarkConfig
from vllm.v1.watermarking.watermarker import Watermarker
def create_watermarker(config: WatermarkConfig) -> Watermarker: ...
