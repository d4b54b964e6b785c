# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.watermarking.prfs import base as base, philox as philox
from vllm.config.watermarking import WatermarkPRFName as WatermarkPRFName
from vllm.v1.watermarking.prfs.base import WatermarkPRF as WatermarkPRF
from vllm.v1.watermarking.prfs.philox import PhiloxPRF as PhiloxPRF
def create_prf(name: WatermarkPRFName, key: int) -> WatermarkPRF: ...
__all__ = ['PhiloxPRF', 'WatermarkPRF', 'create_prf']
