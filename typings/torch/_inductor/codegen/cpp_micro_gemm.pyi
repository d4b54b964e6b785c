# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._inductor.ir
from typing import Any
_any_value: Any
import dataclasses
from collections.abc import Callable
from enum import Enum
import torch
from torch._inductor import ir
from torch._inductor.cpu_vec_isa import VecISA
from torch._inductor.codegen.cpp_template_kernel import CppTemplateKernel
from torch._inductor.codegen.cpp_utils import GemmBlocking
class LayoutType(Enum):
    NORMAL = 0
    VNNI2 = 1
    VNNI4 = 2
_IS_WINDOWS: bool
def get_restrict_keyword() -> str: ...
class CppMicroGemm:
    DECLARE_KERNEL: str = ...
    def __init__(
        self,
        name: Any,
        input_dtype: Any,
        input2_dtype: Any,
        output_dtype: Any,
        compute_dtype: Any,
        register_blocking: Any,
        alpha: Any = 1,
    ) -> None: ...
    def get_common_options(self) -> dict[Any, Any]: ...
    def get_kernel_declaration(self) -> Any: ...
    def get_kernel_extra_args_declare(self) -> str: ...
    def get_kernel_extra_args(self, **kwargs: Any) -> list[str]: ...
    def codegen_define(self, kernel: CppTemplateKernel) -> str: ...
    def codegen_call(
        self,
        kernel: CppTemplateKernel,
        A: ir.Buffer,
        B: ir.Buffer,
        C: ir.Buffer,
        accum: bool,
        prefetch: bool = False,
        **kwargs_for_extra_args: Any,
    ) -> str: ...
    def use_local_vnni_blocking(self, should_block_weight: bool) -> None: ...
    def codegen_init(self, kernel: CppTemplateKernel) -> str: ...
    def codegen_finalize(self, kernel: CppTemplateKernel) -> str: ...
    def get_b_layout(self) -> LayoutType: ...
    ALLOCATE_WEIGHT_BUFFER: str = ...
    def codegen_allocate_weight_buffer(
        self,
        buffer_name: str,
        buffer_dtype: str,
        *size_args: Any,
    ) -> str: ...
    def is_woq_int4(self) -> bool: ...
    name: Any
    input_dtype: Any
    input2_dtype: Any
    output_dtype: Any
    compute_dtype: Any
    register_blocking: Any
    alpha: Any
    pack_vnni_B_locally: bool
@dataclasses.dataclass
class CppMicroGemmConfig:
    input_dtype: torch.dtype
    input2_dtype: torch.dtype
    output_dtype: torch.dtype
    compute_dtype: torch.dtype
    vec_isa_cls: type[VecISA]
    register_blocking: GemmBlocking
    extra_check: Callable[..., bool] | None = None
micro_gemm_configs: dict[type[CppMicroGemm], list[CppMicroGemmConfig]]
def register_micro_gemm(*configs: Any): ...
def generate_gemm_config(
    vec_isa_cls: Any,
    register_blockings: Any,
    input_dtype: Any = ...,
    input2_dtype: Any = None,
    output_dtype: Any = None,
    compute_dtype: Any = None,
    extra_check: Any = None,
) -> list[Any]: ...
class CppMicroGemmRef(CppMicroGemm):
    TEMPLATE_ENTRY: str = ...
    def __init__(
        self,
        name: Any,
        input_dtype: Any,
        input2_dtype: Any,
        output_dtype: Any,
        compute_dtype: Any,
        alpha: Any,
    ) -> None: ...
    def codegen_define(self, kernel: CppTemplateKernel) -> str: ...
def is_int8_woq_gemm_small_m_dim_corner_case(config: Any, m: Any, n: Any, k: Any) -> Any: ...
def check_int8_woq_small_m_dim(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
def do_not_use_with_small_m_for_int8_woq(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> bool: ...
@register_micro_gemm(*_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value, *_any_value)
class CppMicroGemmFP32Vec(CppMicroGemm):
    TEMPLATE_ENTRY: str = ...
    TEMPLATE_KERNEL: str = ...
    def __init__(
        self,
        name: Any,
        input_dtype: Any,
        input2_dtype: Any,
        output_dtype: Any,
        compute_dtype: Any,
        register_blocking: Any,
        alpha: Any = 1,
        tail_n: Any = False,
        trans_b: Any = False,
    ) -> None: ...
    def codegen_define(self, kernel: CppTemplateKernel) -> str: ...
    tail_n: Any
    trans_b: Any
def check_vnni_extra(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
@register_micro_gemm(*_any_value)
class CppMicroGemmAVX512VNNI(CppMicroGemm):
    TEMPLATE_ENTRY: str = ...
    TEMPLATE_KERNEL: str = ...
    def __init__(
        self,
        name: Any,
        input_dtype: Any,
        input2_dtype: Any,
        output_dtype: Any,
        compute_dtype: Any,
        register_blocking: Any,
        alpha: Any = 1,
    ) -> None: ...
    def codegen_define(self, kernel: CppTemplateKernel) -> str: ...
    def get_b_layout(self) -> Any: ...
def check_amx_extra(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
def check_int8_bf16_amx_extra(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
def check_amx_fp16_extra(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
@register_micro_gemm(*_any_value, *_any_value, *_any_value, *_any_value, *_any_value)
class CppMicroGemmAMX(CppMicroGemm):
    TEMPLATE_ENTRY: str = ...
    TEMPLATE_KERNEL: str = ...
    def codegen_define(self, kernel: CppTemplateKernel) -> str: ...
    def codegen_init(self, kernel: CppTemplateKernel) -> str: ...
    def codegen_finalize(self, kernel: CppTemplateKernel) -> str: ...
    def get_kernel_extra_args_declare(self) -> str: ...
    def get_kernel_extra_args(self, **kwargs: Any) -> list[str]: ...
    def get_b_layout(self) -> Any: ...
def check_brgemm_extra(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
@register_micro_gemm(*_any_value)
class CppMicroBrgemm(CppMicroGemm):
    TEMPLATE_ENTRY: str = ...
    def codegen_define(self, kernel: CppTemplateKernel) -> str: ...
    def codegen_finalize(self, kernel: CppTemplateKernel) -> str: ...
    def get_b_layout(self) -> Any: ...
def check_woq_int4_extra(
    config: Any,
    m: Any,
    n: Any,
    k: Any,
    alpha: Any,
    num_threads: Any,
    **kwargs: Any,
) -> Any: ...
@register_micro_gemm(*_any_value)
class CppMicroGemmWoQInt4Avx512(CppMicroGemmFP32Vec):
    TEMPLATE_ENTRY: str = ...
    TEMPLATE_KERNEL: str = ...
    def get_kernel_extra_args_declare(self) -> str: ...
    def get_kernel_extra_args(self, **kwargs: Any) -> list[str]: ...
    def is_woq_int4(self) -> bool: ...
@register_micro_gemm(*_any_value)
class CppMicroGemmWoQInt4Amx(CppMicroGemmAMX):
    TEMPLATE_ENTRY: str = ...
    def get_kernel_extra_args_declare(self) -> str: ...
    def get_kernel_extra_args(self, **kwargs: Any) -> list[str]: ...
    def is_woq_int4(self) -> bool: ...
def create_micro_gemm(
    name: Any,
    m: Any,
    n: Any,
    k: Any,
    input_dtype: Any,
    input2_dtype: Any,
    output_dtype: Any = None,
    compute_dtype: Any = None,
    alpha: Any = 1,
    num_threads: Any = -1,
    use_ref: Any = True,
    q_group_size: Any = None,
) -> CppMicroGemm | None: ...
