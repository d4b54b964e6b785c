# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch.ao.quantization import (
    fake_quantize as fake_quantize,
    fuser_method_mappings as fuser_method_mappings,
    observer as observer,
    qconfig as qconfig,
    qconfig_mapping as qconfig_mapping,
    quant_type as quant_type,
    quantization_mappings as quantization_mappings,
    stubs as stubs,
)
from typing import Any
from torch._C import qscheme as _torch__C_qscheme
from collections.abc import Callable
from typing_extensions import TypeAliasType
import torch as torch
from torch import Tensor as Tensor
from torch.ao.quantization.fake_quantize import *
from torch.ao.quantization.fuse_modules import (
    fuse_modules as fuse_modules,
    fuse_modules_qat as fuse_modules_qat,
)
from torch.ao.quantization.fuser_method_mappings import *
from torch.ao.quantization.observer import *
from torch.ao.quantization.qconfig import *
from torch.ao.quantization.qconfig_mapping import *
from torch.ao.quantization.quant_type import *
from torch.ao.quantization.quantization_mappings import *
from torch.ao.quantization.quantize import *
from torch.ao.quantization.quantize_jit import *
from torch.ao.quantization.stubs import *
ObserverOrFakeQuantize = TypeAliasType('ObserverOrFakeQuantize', ObserverBase | FakeQuantizeBase)
def default_eval_fn(model: Any, calib_data: Any) -> None: ...
class _DerivedObserverOrFakeQuantize(ObserverBase):
    def __init__(
        self,
        dtype: torch.dtype,
        obs_or_fqs: list[ObserverOrFakeQuantize],
        derive_qparams_fn: Callable[[list[ObserverOrFakeQuantize]], tuple[Tensor, Tensor]],
        quant_min: int | None = None,
        quant_max: int | None = None,
        qscheme: torch.qscheme | None = None,
        ch_axis: int | None = None,
    ) -> None: ...
    def forward(self, x: Tensor) -> Tensor: ...
    def calculate_qparams(self) -> Any: ...
    obs_or_fqs: list[ObserverOrFakeQuantize]
    derive_qparams_fn: Callable[[list[ObserverOrFakeQuantize]], tuple[Tensor, Tensor]]
    quant_min: int | None
    quant_max: int | None
    qscheme: _torch__C_qscheme | None
    ch_axis: int | None
__all__ = [
    'DeQuantStub',
    'FakeQuantize',
    'FakeQuantizeBase',
    'FixedQParamsFakeQuantize',
    'FixedQParamsObserver',
    'FusedMovingAvgObsFakeQuantize',
    'HistogramObserver',
    'MatchAllNode',
    'MinMaxObserver',
    'MovingAverageMinMaxObserver',
    'MovingAveragePerChannelMinMaxObserver',
    'NoopObserver',
    'ObserverBase',
    'ObserverOrFakeQuantize',
    'Pattern',
    'PerChannelMinMaxObserver',
    'PlaceholderObserver',
    'QConfig',
    'QConfigAny',
    'QConfigDynamic',
    'QConfigMapping',
    'QuantStub',
    'QuantType',
    'QuantWrapper',
    'RecordingObserver',
    'ReuseInputObserver',
    'UniformQuantizationObserverBase',
    'add_quant_dequant',
    'convert',
    'convert_dynamic_jit',
    'convert_jit',
    'default_affine_fixed_qparams_fake_quant',
    'default_affine_fixed_qparams_observer',
    'default_debug_observer',
    'default_dynamic_fake_quant',
    'default_dynamic_quant_observer',
    'default_embedding_fake_quant',
    'default_embedding_fake_quant_4bit',
    'default_eval_fn',
    'default_fake_quant',
    'default_fixed_qparams_range_0to1_fake_quant',
    'default_fixed_qparams_range_0to1_observer',
    'default_fixed_qparams_range_neg1to1_fake_quant',
    'default_fixed_qparams_range_neg1to1_observer',
    'default_float_qparams_observer',
    'default_float_qparams_observer_4bit',
    'default_fused_act_fake_quant',
    'default_fused_per_channel_wt_fake_quant',
    'default_fused_wt_fake_quant',
    'default_histogram_fake_quant',
    'default_histogram_observer',
    'default_observer',
    'default_per_channel_weight_fake_quant',
    'default_per_channel_weight_observer',
    'default_placeholder_observer',
    'default_reuse_input_observer',
    'default_symmetric_fixed_qparams_fake_quant',
    'default_symmetric_fixed_qparams_observer',
    'default_weight_fake_quant',
    'default_weight_observer',
    'disable_fake_quant',
    'disable_observer',
    'enable_fake_quant',
    'enable_observer',
    'fuse_conv_bn',
    'fuse_conv_bn_jit',
    'fuse_conv_bn_relu',
    'fuse_convtranspose_bn',
    'fuse_linear_bn',
    'fuse_modules',
    'fuse_modules_qat',
    'fused_per_channel_wt_fake_quant_range_neg_127_to_127',
    'fused_wt_fake_quant_range_neg_127_to_127',
    'get_combined_dict',
    'get_default_compare_output_module_list',
    'get_default_custom_config_dict',
    'get_default_dynamic_quant_module_mappings',
    'get_default_dynamic_sparse_quant_module_mappings',
    'get_default_float_to_quantized_operator_mappings',
    'get_default_qat_module_mappings',
    'get_default_qat_qconfig',
    'get_default_qat_qconfig_dict',
    'get_default_qat_qconfig_mapping',
    'get_default_qconfig',
    'get_default_qconfig_dict',
    'get_default_qconfig_mapping',
    'get_default_qconfig_propagation_list',
    'get_default_static_quant_module_mappings',
    'get_default_static_quant_reference_module_mappings',
    'get_default_static_sparse_quant_module_mappings',
    'get_dynamic_quant_module_class',
    'get_embedding_qat_module_mappings',
    'get_embedding_static_quant_module_mappings',
    'get_fuser_method',
    'get_fuser_method_new',
    'get_observer_state_dict',
    'get_quantized_operator',
    'get_static_quant_module_class',
    'load_observer_state_dict',
    'no_observer_set',
    'per_channel_weight_observer_range_neg_127_to_127',
    'prepare',
    'prepare_dynamic_jit',
    'prepare_jit',
    'prepare_qat',
    'propagate_qconfig_',
    'qconfig_equals',
    'quantize',
    'quantize_dynamic',
    'quantize_dynamic_jit',
    'quantize_jit',
    'quantize_qat',
    'script_qconfig',
    'script_qconfig_dict',
    'swap_module',
    'weight_observer_range_neg_127_to_127',
    'AffineQuantizedObserverBase',
    'Granularity',
    'MappingType',
    'PerAxis',
    'PerBlock',
    'PerGroup',
    'PerRow',
    'PerTensor',
    'PerToken',
    'TorchAODType',
    'ZeroPointDomain',
    'get_block_size',
]
