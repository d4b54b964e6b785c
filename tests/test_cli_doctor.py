import json
import subprocess
import sys

import pytest


def doctor(*arguments):
    return subprocess.check_output([sys.executable, "-m", "sdk", "doctor", *arguments], text=True)


@pytest.mark.engine
def test_an_installed_engine_is_reported(engine, parrot):
    report = json.loads(doctor("--json"))
    assert report["engines"][engine]["version"] == parrot.info.engine_version
    assert report["engines"][report["auto"]]["problem"] is None
    assert report["hardware"]["memory_bytes"] > 0


def test_with_no_engine_it_says_what_to_install():
    report = doctor()
    assert "none: no engine is installed" in report
    assert "best fit  pip install " in report


def test_a_broken_engine_and_clashing_harmony_packages(tmp_path, monkeypatch):
    (tmp_path / "torch.py").write_text("raise OSError('libcudart is missing')")
    for name in ("openai_harmony", "oss_harmony"):
        (folder := tmp_path / f"{name}-1.0.dist-info").mkdir()
        (folder / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    report = json.loads(doctor("--json"))
    assert report["engines"]["torch"]["problem"] == "OSError: libcudart is missing"
    clash, broken = report["warnings"]
    assert "overwrite each other" in clash
    assert "auto takes torch, which cannot be used" in broken
