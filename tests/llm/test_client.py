import socket

import pytest
from msgspec.structs import replace

from support.ollama import Reply, scripted_server
from wardnote.errors import WardnoteError
from wardnote.llm.advice import Advice, advise
from wardnote.llm.client import check_connection, local_models
from wardnote.llm.names import names_in
from wardnote.llm.settings import LlmSettings
from wardnote.note.line import Line
from wardnote.note.transcript import Utterance

LINES = [Line(Utterance(f"secret {number} " + "word " * 600)) for number in range(3)]


def run(settings):
    return list(advise(LINES, None, {}, "en", settings))


@pytest.mark.parametrize(
    "host", ["ward.invalid", "192.0.2.1:80", "127.0.0.1.invalid", "127.0.0.1@ward.invalid", "", "[::1]:99999"]
)
def test_another_host_is_refused_before_any_client_exists(host):
    with pytest.raises(WardnoteError):
        LlmSettings("model", host, allowed_host="other.invalid")


def test_loopback_and_the_administrators_host_are_allowed():
    assert LlmSettings(host="localhost:5").url() == "http://127.0.0.1:5"
    assert LlmSettings(host="[::1]:5").url() == "http://[::1]:5"
    host = "https://ward.invalid"
    assert LlmSettings(host=host, allowed_host=host).url() == "https://ward.invalid:443"


def test_nothing_is_asked_when_off_or_before_it_is_wanted(scripted_ollama):
    assert run(replace(scripted_ollama.settings, model="")) == []
    advice = advise(LINES, None, {}, "en", scripted_ollama.settings)
    assert not scripted_ollama.paths
    next(advice)
    assert len(scripted_ollama.chats) == 1


@pytest.mark.parametrize(
    ("version", "name"), [("0.24.0", "scripted:latest:local"), ("0.9.6", "scripted:latest")]
)
def test_a_request_is_local_bound_and_repeatable(scripted_ollama, version, name):
    scripted_ollama.version = version
    assert "scripted answers" in check_connection(scripted_ollama.settings)
    (chat,) = scripted_ollama.chats
    assert (chat["model"], chat["think"], chat["options"]["temperature"]) == (name, False, 0)
    assert chat["format"]["required"] == ["ready"]


@pytest.mark.parametrize(
    "reply",
    [Reply("secret"), Reply('{"edits": ['), Reply({"edits": [1]}), Reply({"edits": []}, "length"), Reply("")],
)
def test_bad_replies_cost_one_notice(scripted_ollama, reply):
    scripted_ollama.replies = [reply, reply]
    first, *rest = run(scripted_ollama.settings)
    assert first.unparseable == 1 and first.notice and "secret" not in first.notice
    assert rest == [Advice(unparseable=1), Advice()]


def test_a_bad_reply_does_not_hide_a_later_failure_of_the_server(scripted_ollama):
    scripted_ollama.replies = [Reply("nonsense"), Reply("", status=500)]
    bad_reply, failure = run(scripted_ollama.settings)
    assert bad_reply.notice and bad_reply.unparseable
    assert "500" in failure.notice and not failure.unparseable


def test_a_failing_server_is_asked_once_and_never_quoted(scripted_ollama):
    scripted_ollama.replies = [Reply("secret", status=500)]
    (advice,) = run(scripted_ollama.settings)
    assert "500" in advice.notice and "secret" not in advice.notice
    assert len(scripted_ollama.chats) == 1


def test_a_server_that_is_down_costs_one_notice():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        settings = LlmSettings("model", f"127.0.0.1:{held.getsockname()[1]}")
        (advice,) = run(settings)
        assert "does not answer" in advice.notice
        with pytest.raises(WardnoteError, match="does not answer"):
            names_in(["Ann"], "en", settings)


def test_a_slow_server_costs_one_notice(scripted_ollama):
    scripted_ollama.awake.clear()
    (advice,) = run(replace(scripted_ollama.settings, timeout_s=0.3))
    assert "too long" in advice.notice


def test_a_redirect_is_not_followed(scripted_ollama):
    with scripted_server() as elsewhere:
        scripted_ollama.redirect = elsewhere.settings.url()
        (advice,) = run(scripted_ollama.settings)
    assert "redirects" in advice.notice and not elsewhere.paths


def test_the_environment_names_no_proxy_host_or_key(scripted_ollama, monkeypatch):
    with scripted_server() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "OLLAMA_HOST"):
            monkeypatch.setenv(name, proxy.settings.url())
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("OLLAMA_API_KEY", "made-up")
        assert run(scripted_ollama.settings) == [Advice()] * 3
    assert not proxy.paths and not scripted_ollama.authorizations


def test_a_cloud_backed_model_is_neither_listed_nor_asked(scripted_ollama):
    cloud = {"name": "scripted:latest", "remote_host": "https://cloud.invalid"}
    scripted_ollama.models = [cloud, {"name": "big:120b-cloud"}, {"name": "small:4b"}]
    assert local_models(scripted_ollama.settings) == ["small:4b"]
    assert "1 local model." in check_connection(replace(scripted_ollama.settings, model=""))
    (advice,) = run(scripted_ollama.settings)
    assert "cloud" in advice.notice and not scripted_ollama.chats


def test_a_missing_or_short_sighted_model_is_explained(scripted_ollama):
    with pytest.raises(WardnoteError, match="ollama pull other"):
        check_connection(replace(scripted_ollama.settings, model="other"))
    scripted_ollama.context_tokens = 2048
    with pytest.raises(WardnoteError, match="only 2048 tokens"):
        check_connection(scripted_ollama.settings)
