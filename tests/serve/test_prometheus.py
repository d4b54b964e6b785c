"""A real Prometheus scrapes the server."""

import contextlib
import json
import shutil
import subprocess

import httpx
import pytest

import sdk
from tests.serve.support import chat
from tests.support.environments import ROOT
from tests.support.processes import wait_until
from tests.support.servers import free_port

pytestmark = pytest.mark.slow


def program():
    folder = ROOT / ".venvs/prometheus"
    if not (folder.exists() or shutil.which("prometheus")):
        if not shutil.which("micromamba"):
            pytest.skip("needs prometheus, or micromamba to install it")
        command = ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge"]
        subprocess.run([*command, "prometheus=2.34.0"], check=True)
    return shutil.which("prometheus") or folder / "bin/prometheus"


@contextlib.contextmanager
def scraping(target, key, folder):
    """Gives a function that answers a query with its values."""
    job = {"job_name": "sdk", "scrape_interval": "1s", "authorization": {"credentials": key}}
    job["static_configs"] = [{"targets": [target]}]
    (folder / "prometheus.yml").write_text(json.dumps({"scrape_configs": [job]}))
    address = f"127.0.0.1:{free_port()}"

    def query(text):
        with contextlib.suppress(httpx.HTTPError):  # It is starting.
            url = f"http://{address}/api/v1/query"
            found = httpx.get(url, params={"query": text}, trust_env=False).raise_for_status()
            return [float(each["value"][1]) for each in found.json()["data"]["result"]]

    with subprocess.Popen([program(), f"--web.listen-address={address}"], cwd=folder) as process:
        try:
            yield query
        finally:
            process.terminate()


def test_prometheus_reads_tokens_latencies_the_queue_and_restarts(http, tmp_path):
    client = http(sdk.testing.model(), key="sesame")
    usage = chat(client, headers={"authorization": "Bearer sesame"}).json()["usage"]
    assert chat(client).status_code == 401
    with scraping(client.base_url.netloc.decode(), "sesame", tmp_path) as query:
        wait_until(lambda: query("up") == [1])
        expected = {
            "sdk_prompt_tokens_total": usage["prompt_tokens"],
            "sdk_completion_tokens_total": usage["completion_tokens"],
            "sdk_prefix_cache_queries_total": usage["prompt_tokens"],
            "sdk_prefix_cache_hits_total": 0,
            'sdk_http_requests_total{status="200"}': 1,
            'sdk_http_requests_total{status="401"}': 1,
            "sdk_generations_waiting + sdk_generations_running": 0,
            "sdk_engine_restarts_total": 0,
            "histogram_quantile(0.5, sdk_time_to_first_token_seconds_bucket) > bool 0": 1,
        }
        assert {text: query(text) for text in expected} == {
            text: [value] for text, value in expected.items()
        }
