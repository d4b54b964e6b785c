"""`sdk chat`, as a process."""

import os
import pty
import re
import subprocess
import sys

import pytest

from tests.models import tiny

SDK = [sys.executable, "-m", "sdk"]
on_torch = pytest.mark.engine("torch")


def chat(*arguments, stdin=b""):
    done = subprocess.run([*SDK, "chat", *arguments], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@on_torch
def test_the_answer_goes_to_stdout_and_the_rest_to_stderr():
    status, out, err = chat("think", "--model", tiny("parrot"), "--stop", ", not")
    assert (status, out) == (0, "It is green\n")
    assert re.fullmatch(r"red is wrong\n\[\d+ tokens, [\d,.]+ tokens/s, first token in .*\]\n", err)


@on_torch
def test_a_pipe_is_the_prompt_and_escapes_stay_text():
    status, out, _ = chat("--model", tiny("parrot"), stdin=b"markup\n")
    assert status == 0
    assert out.endswith(" \\x1b[2J**done**\n")


@on_torch
def test_a_conversation_outlives_a_refusal_and_keeps_its_history():
    ours, theirs = pty.openpty()
    with open(ours, "wb", buffering=0) as keyboard:  # noqa: PTH123
        command = [*SDK, "chat", "--model", tiny("parrot"), "--context-length", "64"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, stdin=theirs, text=True, **pipes) as process:
            os.close(theirs)
            keyboard.write(b"z" * 60 + b"\ncolours\n" + b"z" * 60 + b"\n\x04")
            out, err = process.communicate()
    assert (process.returncode, out) == (0, "blue, green, and red.\n")
    alone, with_history = map(int, re.findall(r"prompt has (\d+) tokens", err))
    assert with_history > alone + 8


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "message"),
    [
        (["a", "--temperature", "9"], b"", 2, "temperature must be a number from 0 to 2"),
        ([], b"", 2, "the prompt is empty"),
        ([], b"\xff", 2, "not UTF-8"),
        (["a", "--engine", "vllm"], b"", 1, "pip install 'vllm>="),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(arguments, stdin, status, message):
    result = chat(*arguments, stdin=stdin)
    assert result[:2] == (status, "")
    assert message in result[2]
    assert "Traceback" not in result[2]
