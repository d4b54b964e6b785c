"""An engine may give one request up, and is told which requests have a seed of the user's."""

import pytest

import sdk
from tests.models.script import CHATS


@pytest.mark.engine("torch")
def test_a_request_that_the_engine_gives_up_fails_alone_with_the_engines_reason(faulty):
    model, faults = faulty
    faults.set(give_up_unseeded="the engine gave up")
    with pytest.raises(sdk.SDKError, match=r"^the engine gave up; .*$"):
        model.chat("colours")
    faults.set(give_up_unseeded="no room", code="out_of_memory")
    with pytest.raises(sdk.SDKError, match=r"\n.*cache_bytes.*spare.*parrot \(torch\)") as error:
        model.chat("colours")
    assert error.value.code == "out_of_memory"
    assert model.chat("colours", seed=1).text == CHATS["colours"]
    assert model.stats().restarts == 0
