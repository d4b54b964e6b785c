import json
import socket

from prometheus_client.parser import text_string_to_metric_families

from tests.support.calls import user

CHAT, COMPLETE = "/v1/chat/completions", "/v1/completions"


def chat(client, prompt="Hi", headers=None, **fields):
    return client.post(CHAT, json={"messages": user(prompt), **fields}, headers=headers)


def posted(client, body, path=CHAT, *, withheld=0):
    """A connection that has sent a request, but for the last `withheld` bytes."""
    text = json.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    request = f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode()
    connection = connected(client)
    connection.sendall(request[: len(request) - withheld])
    return connection


def connected(client):
    return socket.create_connection((client.base_url.host, client.base_url.port), timeout=180)


def events(response):
    *lines, last = filter(None, response.text.split("\n\n"))
    assert (response.status_code, last) == (200, "data: [DONE]"), response.text
    return [json.loads(line.removeprefix("data: ")) for line in lines]


def refusal(response):
    error = response.json()["error"]
    assert error.keys() >= {"message", "type", "param", "code"}
    return response.status_code, error["message"]


def metric(client, name, **labels):
    families = text_string_to_metric_families(client.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    return sum(s.value for s in samples if s.name == name and s.labels.items() >= labels.items())
