# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from triton.tools.triton_to_gluon_translator import translator as translator
from triton.tools.triton_to_gluon_translator.slice_kernel import (
    DecoratorMatcher as DecoratorMatcher,
    GlobalValue as GlobalValue,
    ReferenceRewriter as ReferenceRewriter,
    RewriteFn as RewriteFn,
    find_references as find_references,
    get_base_value as get_base_value,
    slice_kernel as slice_kernel,
    slice_kernel_from_trace as slice_kernel_from_trace,
)
from triton.tools.triton_to_gluon_translator.translator import (
    convert_triton_to_gluon as convert_triton_to_gluon,
    translate_kernels as translate_kernels,
    translate_paths as translate_paths,
)
