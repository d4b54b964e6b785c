"""The hand-written overlays say what the running torch does."""

import ast
import importlib
import warnings

import pytest

from tests.support.environments import ROOT

pytestmark = pytest.mark.engine("torch")

TREES = {
    path.stem: ast.parse(path.read_text())
    for path in sorted((ROOT / "stubgen/overlays/torch").glob("*.pyi"))
}
FUNCTIONS = {
    f"{module}.{node.name}": node
    for module, tree in TREES.items()
    for node in tree.body
    if isinstance(node, ast.FunctionDef)
}


def example(function, parameter):
    import torch

    square = torch.tensor([[2.0, 1.0], [1.0, 3.0]])
    special = {
        "linalg.cross": torch.ones(3),
        "linalg.tensorinv": torch.eye(4).view(2, 2, 4),
        "linalg.tensorsolve": {"input": torch.eye(4).view(2, 2, 4)}.get(parameter.arg, square),
    }
    by_name = {"pivots": torch.tensor([1, 2], dtype=torch.int32), "tensors": [square, square]}
    by_name["tau"] = torch.ones(2)
    if parameter.arg in by_name or "Tensor" in ast.unparse(parameter.annotation):
        return by_name.get(parameter.arg, special.get(function, square))
    return {"upper": True}.get(parameter.arg, 1)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_keyword_is_taken_and_the_result_has_its_type(name):
    import torch

    module, node = name.partition(".")[0], FUNCTIONS[name]
    function = getattr(importlib.import_module(f"torch.{module}"), node.name)
    positional = node.args.args
    defaults = [None] * (len(positional) - len(node.args.defaults)) + node.args.defaults
    pairs = zip(positional + node.args.kwonlyargs, defaults + node.args.kw_defaults, strict=True)
    required, optional = {}, {}
    for parameter, default in pairs:
        if default is None:
            required[parameter.arg] = example(name, parameter)
        else:
            optional[parameter.arg] = ast.literal_eval(default)

    with warnings.catch_warnings(action="ignore"):
        result = function(**required)
        for keyword, value in optional.items():
            # The older of two overloads takes these, and cannot take `None` for them.
            given = 1e-9 if (keyword, module) in {("tol", "linalg"), ("rcond", "linalg")} else value
            torch.testing.assert_close(
                function(**required, **{keyword: given}), result, equal_nan=True
            )
    classes = {c.name: c for c in TREES[module].body if isinstance(c, ast.ClassDef)}
    if returned := classes.get(ast.unparse(node.returns)):
        assert type(result).__match_args__ == tuple(field.target.id for field in returned.body)
    else:
        assert isinstance(result, torch.Tensor)
