# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.fake_quantize import (
    default_fake_quant as default_fake_quant,
    default_fixed_qparams_range_0to1_fake_quant as default_fixed_qparams_range_0to1_fake_quant,
    default_fixed_qparams_range_neg1to1_fake_quant as default_fixed_qparams_range_neg1to1_fake_quant,
    default_histogram_fake_quant as default_histogram_fake_quant,
    default_per_channel_weight_fake_quant as default_per_channel_weight_fake_quant,
    default_weight_fake_quant as default_weight_fake_quant,
)
