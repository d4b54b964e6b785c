# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._export.passes import (
    replace_view_ops_with_view_copy_ops_pass as replace_view_ops_with_view_copy_ops_pass,
)
from torch._export.passes.replace_view_ops_with_view_copy_ops_pass import (
    ReplaceViewOpsWithViewCopyOpsPass as ReplaceViewOpsWithViewCopyOpsPass,
)
