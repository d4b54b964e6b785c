# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.lookup_table import choices as choices
from torch._inductor.lookup_table.choices import LookupTableChoices as LookupTableChoices
__all__ = ['LookupTableChoices']
