"""A request that is slow to prepare holds up no other."""

import pytest

from tests.models import tiny
from tests.models.script import CHATS, TEMPLATE

pytestmark = pytest.mark.engine("torch")

ENDLESS = (
    "{% if messages[0].content == 'endless' %}"
    "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}{% endif %}"
)


def test_others_run_while_a_template_never_ends(load):
    with load(tiny("parrot"), chat_template=ENDLESS + TEMPLATE) as model:
        running = model.stream("colours", max_tokens=60, ignore_eos=True, timeout=120)
        with model.stream("endless"):
            assert running.reply.usage.completion_tokens == 60
            assert model.chat("colours", timeout=120).text == CHATS["colours"]
            assert model.count_tokens("zz") == 2
        assert model.health().restarts == 0


def test_the_engine_steps_while_a_long_queue_is_still_being_admitted(faults, load):
    with load(tiny("parrot")) as model:
        faults.set(add=0.1)
        assert len(model.batch(["colours"] * 16, max_tokens=1)) == 16
    between_steps = " ".join(faults.journal()).split("step")
    assert 0 < max(part.count("add") for part in between_steps) <= 6
