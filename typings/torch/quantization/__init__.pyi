# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.quantization import (
    fake_quantize as fake_quantize,
    fuser_method_mappings as fuser_method_mappings,
    observer as observer,
    qconfig as qconfig,
    quant_type as quant_type,
    quantization_mappings as quantization_mappings,
    stubs as stubs,
)
from typing import Any
from torch.quantization.fake_quantize import *
from torch.quantization.fuse_modules import fuse_modules as fuse_modules
from torch.quantization.fuser_method_mappings import *
from torch.quantization.observer import *
from torch.quantization.qconfig import *
from torch.quantization.quant_type import *
from torch.quantization.quantization_mappings import *
from torch.quantization.quantize import *
from torch.quantization.quantize_jit import *
from torch.quantization.stubs import *
def default_eval_fn(model: Any, calib_data: Any) -> None: ...
__all__ = [
    'QuantWrapper',
    'QuantStub',
    'DeQuantStub',
    'quantize',
    'quantize_dynamic',
    'quantize_qat',
    'prepare',
    'convert',
    'prepare_qat',
    'quantize_jit',
    'quantize_dynamic_jit',
    '_prepare_ondevice_dynamic_jit',
    '_convert_ondevice_dynamic_jit',
    '_quantize_ondevice_dynamic_jit',
    'QuantType',
    'get_default_static_quant_module_mappings',
    'get_static_quant_module_class',
    'get_default_dynamic_quant_module_mappings',
    'get_default_qat_module_mappings',
    'get_default_qconfig_propagation_list',
    'get_default_compare_output_module_list',
    'get_quantized_operator',
    'get_fuser_method',
    'propagate_qconfig_',
    'add_quant_dequant',
    'swap_module',
    'default_eval_fn',
    'ObserverBase',
    'WeightObserver',
    'HistogramObserver',
    'observer',
    'default_observer',
    'default_weight_observer',
    'default_placeholder_observer',
    'default_per_channel_weight_observer',
    'default_fake_quant',
    'default_weight_fake_quant',
    'default_fixed_qparams_range_neg1to1_fake_quant',
    'default_fixed_qparams_range_0to1_fake_quant',
    'default_per_channel_weight_fake_quant',
    'default_histogram_fake_quant',
    'QConfig',
    'default_qconfig',
    'default_dynamic_qconfig',
    'float16_dynamic_qconfig',
    'float_qparams_weight_only_qconfig',
    'default_qat_qconfig',
    'fuse_modules',
]
