# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils._pytree import tree_map_ as tree_map_, treespec_pprint as treespec_pprint
__all__ = ['tree_map_', 'treespec_pprint']
