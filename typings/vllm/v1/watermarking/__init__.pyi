# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.watermarking import (
    detector as detector,
    factory as factory,
    gumbel as gumbel,
    prfs as prfs,
    watermarker as watermarker,
)
from vllm.config.watermarking import derive_watermark_key as derive_watermark_key
from vllm.v1.watermarking.detector import (
    WatermarkDetection as WatermarkDetection,
    WatermarkDetector as WatermarkDetector,
)
from vllm.v1.watermarking.factory import create_watermarker as create_watermarker
from vllm.v1.watermarking.gumbel import (
    DualKeyGumbelWatermarkDetector as DualKeyGumbelWatermarkDetector,
    DualKeyGumbelWatermarker as DualKeyGumbelWatermarker,
    GumbelWatermarkDetector as GumbelWatermarkDetector,
    GumbelWatermarker as GumbelWatermarker,
)
from vllm.v1.watermarking.prfs import (
    PhiloxPRF as PhiloxPRF,
    WatermarkPRF as WatermarkPRF,
    create_prf as create_prf,
)
from vllm.v1.watermarking.watermarker import (
    SupportsSpeculativeDecoding as SupportsSpeculativeDecoding,
    Watermarker as Watermarker,
    WatermarkSample as WatermarkSample,
)
__all__ = [
    'DualKeyGumbelWatermarkDetector',
    'DualKeyGumbelWatermarker',
    'GumbelWatermarkDetector',
    'GumbelWatermarker',
    'PhiloxPRF',
    'SupportsSpeculativeDecoding',
    'WatermarkDetection',
    'WatermarkDetector',
    'WatermarkPRF',
    'Watermarker',
    'WatermarkSample',
    'create_watermarker',
    'create_prf',
    'derive_watermark_key',
]
