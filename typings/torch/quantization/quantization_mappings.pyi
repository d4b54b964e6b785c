# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.quantization_mappings import (
    get_default_compare_output_module_list as get_default_compare_output_module_list,
    get_default_dynamic_quant_module_mappings as get_default_dynamic_quant_module_mappings,
    get_default_qat_module_mappings as get_default_qat_module_mappings,
    get_default_qconfig_propagation_list as get_default_qconfig_propagation_list,
    get_default_static_quant_module_mappings as get_default_static_quant_module_mappings,
    get_quantized_operator as get_quantized_operator,
    get_static_quant_module_class as get_static_quant_module_class,
)
