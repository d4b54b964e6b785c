"""Every example passes strict mypy, with no engine installed."""

import re
import subprocess
import sys

import pytest

from tests.support.documentation import blocks, examples
from tests.support.environments import ROOT

pytestmark = pytest.mark.slow

# vLLM's own program is checked against the stubs, in tests/stubgen.
EXAMPLES = {name: code for name, code in examples().items() if "vllm_program" not in name}
README = (ROOT / "README.md").read_text()
MISTAKES = {
    "a page": blocks(README.replace("max_tokens=64", "max_token=64")),
    "a docstring": [EXAMPLES["sdk.Model.chat"][0].replace("max_tokens=", "max_token=")],
}


def program(name, sources):
    """The blocks as one module, after the names that the manual says its examples assume."""
    code = ""
    for source in sources:  # Of a block's padding, keep what puts it on its line of the page.
        body = source.lstrip("\n")
        code += "\n" * (len(source) - len(body) - code.count("\n")) + body
    if name == "README.md" or name.startswith("examples/"):
        return code
    has_model = re.search(r"(?m)^model = | as model:", code)
    assumed = "import sdk" if has_model else "import sdk; model = sdk.load('name')"
    return f"{assumed}\n" + code.removeprefix("\n")


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """mypy's errors by example, from one run."""
    folder = tmp_path_factory.mktemp("examples")
    names = {}
    for number, (name, sources) in enumerate((EXAMPLES | MISTAKES).items()):
        (path := folder / f"example_{number}.py").write_text(program(name, sources))
        names[path.name] = name
    command = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary"]
    command += ["--cache-dir", ROOT / ".cache/mypy-examples"]
    command += ["--disable-error-code", "top-level-await"]  # As in a notebook.
    checked = subprocess.run(
        [*command, *folder.iterdir()], cwd=ROOT, capture_output=True, text=True
    )
    assert checked.returncode == 1, checked.stdout + checked.stderr  # For the planted mistakes.
    found = {name: [] for name in names.values()}
    for file, error in re.findall(r"(?m)^(?:.*/)?([^/:\n]+):(\d+: error: .*)", checked.stdout):
        assert file in names, checked.stdout
        found[names[file]].append(error)
    return found


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_type_checks(errors, name):
    assert errors[name] == []


@pytest.mark.parametrize("name", MISTAKES)
def test_a_wrong_option_name_is_caught(errors, name):
    first, *_ = errors[name]  # For an overloaded method, mypy adds that no variant matches.
    assert 'Unexpected keyword argument "max_token"' in first
    assert len({error.partition(":")[0] for error in errors[name]}) == 1


def test_no_python_block_is_missed():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        found = EXAMPLES.get(str(page.relative_to(ROOT)), [])
        assert len(found) == page.read_text().lower().count("```py"), page
