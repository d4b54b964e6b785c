import subprocess
import sys

import pytest

from tests.support.documentation import examples


@pytest.mark.slow
def test_the_tests_on_the_page_pass(tmp_path):
    (tmp_path / "test_page.py").write_text("".join(examples()["docs/recipes/testing.md"]))
    command = [sys.executable, "-m", "pytest", "-q"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "4 passed" in run.stdout, run.stdout
