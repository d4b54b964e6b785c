"""The public names are a promise, and importing them is cheap."""

import inspect
import pickle
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import sdk
from sdk._types.lazy import LazyModule
from tests.support.documentation import EXPORTS, members


def test_the_exports_are_the_released_ones():
    released = Path(__file__).with_name("surface.txt").read_text().split()
    assert sorted(sdk.__all__) == released
    code = "import sdk; print(*vars(sdk))"  # Here, `sdk.ray` has been imported too.
    names = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in names if not name.startswith("_")} <= set(released)


def test_importing_loads_nothing_heavy():
    code = "from sdk import *; import sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = "torch vllm mlx transformers openai_harmony pydantic numpy httpx click tqdm psutil"
    assert not loaded & {*heavy.split(), "stubgen", "asyncio"}


def test_a_late_name_is_listed_and_is_imported_only_when_it_is_used():
    code = """if True:
        import sdk, sys
        late = ("sdk._api", "sdk._core", "sdk._backends", "sdk._plan", "sdk.harmony")
        assert not [name for name in sys.modules if name.startswith(late)]
        assert set(sdk.__all__) <= set(dir(sdk))
        assert sdk.testing.model and sdk.plan.__name__ == "plan" and not hasattr(sdk, "plans")"""
    subprocess.run([sys.executable, "-c", code], check=True)


def annotated():
    """Every public function and class, and their methods and properties."""
    for name, value in EXPORTS.items():
        if inspect.isfunction(value) or inspect.isclass(value):
            yield pytest.param(value, id=name)
        for attribute, member in inspect.getmembers(value) if inspect.isclass(value) else []:
            function = member.fget if isinstance(member, property) else member
            is_public = not attribute.startswith("_") or attribute.endswith("__")
            if is_public and inspect.isfunction(function) and function.__annotations__:
                yield pytest.param(function, id=f"{name}.{attribute}")


@pytest.mark.parametrize("value", list(annotated()))
def test_every_public_name_has_type_hints_that_resolve(value):
    assert typing.get_type_hints(value).keys() >= inspect.get_annotations(value).keys()


def classes_in(hint):
    origin = typing.get_origin(hint) or hint
    if inspect.isclass(origin):
        yield origin
    for argument in typing.get_args(hint):
        yield from classes_in(argument)


def test_every_type_that_a_call_returns_or_yields_is_exported():
    """An export's fields count too, so this follows a result to any depth."""
    hints = []
    for value in EXPORTS.values():
        fields = typing.get_type_hints(value) if inspect.isclass(value) else {}
        hints += [hint for name, hint in fields.items() if not name.startswith("_")]
        for name, function in [("", value), *members(value).items()]:
            if inspect.isfunction(function) and (name.endswith("__") or not name.startswith("_")):
                hints.append(typing.get_type_hints(function).get("return"))
    ours = {cls for hint in hints for cls in classes_in(hint) if cls.__module__.startswith("sdk")}
    assert {sdk.AsyncRemoteModel, sdk.TextDelta, sdk.Logprob, sdk.harmony.Completion} <= ours
    assert [cls for cls in ours if cls not in EXPORTS.values()] == []


def test_a_hint_from_another_package_is_its_real_type_or_else_has_its_name():
    import httpx

    hint = typing.get_type_hints(sdk.connect)["http_client"]
    assert hint == httpx.Client | httpx.AsyncClient | None
    assert repr(LazyModule("sdk_absent.data").Dataset) == "<class 'sdk_absent.data.Dataset'>"


def test_errors_cross_process_boundaries():
    error = pickle.loads(pickle.dumps(sdk.ServerError("busy", 503)))
    assert (type(error), str(error), error.status) == (sdk.ServerError, "busy", 503)


def test_each_call_has_an_async_form_with_the_same_signatures():
    def signatures(function):
        forms = [*typing.get_overloads(function), function]
        return [
            (form.parameters, re.sub(r"\bAsync|(, None)+(?=]$)", "", str(form.return_annotation)))
            for form in map(inspect.signature, forms)
        ]

    calls = {name for name, _ in inspect.getmembers(sdk.Model, inspect.isfunction)}
    calls = {name for name in calls if not name.startswith("_")} - {"stats"}  # It never waits.
    assert {"chat", "batch", "count_tokens"} < calls
    for name in calls:
        assert signatures(getattr(sdk.Model, name)) == signatures(getattr(sdk.AsyncModel, name)), (
            name
        )
