# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.codegen.cutedsl import cutedsl_template as cutedsl_template
from torch._inductor.codegen.cutedsl.cutedsl_template import (
    CuteDSLTemplate as CuteDSLTemplate,
    CuteDSLTemplateCaller as CuteDSLTemplateCaller,
)
__all__ = ['CuteDSLTemplate', 'CuteDSLTemplateCaller']
