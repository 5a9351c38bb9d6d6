"""Talks to one Ollama server: no proxy, no redirect, no cloud-backed model, no reply taken on trust."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any, Literal, TypeVar

import httpx
import msgspec
from msgspec import Struct

from wardnote.errors import WardnoteError
from wardnote.llm.chunks import CONTEXT_TOKENS, LONGEST_REPLY_TOKENS, MOST_PROMPT_BYTES, as_data
from wardnote.llm.settings import LlmSettings

Reply = TypeVar("Reply")

_LONGEST_LOOKUP_S = 10


class BadReplyError(WardnoteError):
    """One reply was cut or invalid. The next may be fine, unlike after any other failure."""


class _Model(Struct):
    name: str
    remote_host: str = ""
    remote_model: str = ""

    @property
    def is_local(self) -> bool:
        return not (self.remote_host or self.remote_model or re.search(r"[:-]cloud$", self.name))


class _Tags(Struct):
    models: list[_Model] | None = None


class _Version(Struct):
    version: str


class _Details(Struct):
    model_info: dict[str, Any] | None = None


class _Ready(Struct):
    ready: Literal["yes"]


def local_models(settings: LlmSettings) -> list[str]:
    return sorted(model.name for model in _models(settings) if model.is_local)


def check_connection(settings: LlmSettings) -> str:
    """A line to show if all is well. A chosen model is asked a question that holds no patient data."""
    if not settings.model:
        count = len(local_models(settings))
        return f"Ollama answers at {settings.host}, with {count} local model{'s' * (count != 1)}."
    with closing(Chat(settings)) as chat:
        schema = object_of(ready={"type": "string", "enum": ["yes"]})
        chat.ask('Answer with the JSON {"ready": "yes"}.', {}, schema, _Ready, 32)
    return f"{settings.model} answers at {settings.host}."


def object_of(**properties: object) -> dict[str, Any]:
    """The JSON schema of an object with exactly these properties."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


class Chat:
    """Questions to a model that has been seen to run on the server itself."""

    def __init__(self, settings: LlmSettings) -> None:
        self._settings, self._model = settings, _checked_model(settings)
        self._answers: dict[tuple[str, str], str] = {}
        with _explained(settings):
            import ollama  # Slow to import, and it fails to under some proxy settings.

            self._client = ollama.Client(settings.url(), **_confined(settings.timeout_s))

    def close(self) -> None:
        self._client.close()  # type: ignore[no-untyped-call]

    def ask(
        self,
        instructions: str,
        data: object,
        schema: Mapping[str, Any],
        kind: type[Reply],
        most_tokens: int = LONGEST_REPLY_TOKENS,
    ) -> Reply:
        question = (instructions, as_data(data))
        if len("".join(question).encode()) > MOST_PROMPT_BYTES:
            raise BadReplyError("A part of the note was too long for the LLM.")
        # With a fixed seed, a later pass over unchanged text would only wait for the same answer.
        if question not in self._answers:
            self._answers[question] = self._answer(*question, schema, min(most_tokens, LONGEST_REPLY_TOKENS))
        try:
            return msgspec.json.decode(self._answers[question], type=kind)
        except (ValueError, msgspec.MsgspecError, RecursionError):
            raise BadReplyError("The LLM gave an answer that could not be read.") from None

    def _answer(self, instructions: str, data: str, schema: Mapping[str, Any], most_tokens: int) -> str:
        with _explained(self._settings):
            reply = self._client.chat(
                self._model,
                [{"role": "system", "content": instructions}, {"role": "user", "content": data}],
                think=False,
                format=dict(schema),
                options={
                    "temperature": self._settings.temperature,
                    "seed": 0,
                    "num_ctx": CONTEXT_TOKENS,
                    "num_predict": most_tokens,
                },
            )
        if reply.done_reason != "stop":
            raise BadReplyError("The LLM's answer was cut short.")
        return reply.message.content or ""


def _checked_model(settings: LlmSettings) -> str:
    if not settings.model:
        raise WardnoteError("No LLM is chosen.")
    names = {settings.model.lower(), f"{settings.model.lower()}:latest"}
    found = [model for model in _models(settings) if model.name.lower() in names]
    if not found:
        raise WardnoteError(
            f"Ollama has no model {settings.model}. Get it with: ollama pull {settings.model}"
        )
    if not all(model.is_local for model in found):
        raise WardnoteError(f"{settings.model} runs in the cloud, so Wardnote will not use it.")
    name = found[0].name
    # Ollama silently shrinks the context to the model's own, and then cuts the prompt.
    details = _look_up(settings, "show", _Details, {"model": name}).model_info or {}
    context = details.get(f"{details.get('general.architecture')}.context_length")
    if isinstance(context, int) and context < CONTEXT_TOKENS:
        raise WardnoteError(f"{settings.model} reads only {context} tokens. Wardnote needs {CONTEXT_TOKENS}.")
    # From 0.18 the suffix makes the server refuse too, should the name be given to a cloud model meanwhile.
    version = [int(part) for part in re.findall(r"\d{1,9}", _look_up(settings, "version", _Version).version)]
    return f"{name}:local" if version >= [0, 18] else name


def _models(settings: LlmSettings) -> list[_Model]:
    return _look_up(settings, "tags", _Tags).models or []


def _look_up(settings: LlmSettings, what: str, kind: type[Reply], body: object = None) -> Reply:
    """Without the `ollama` client, which drops the fields that give a cloud-backed model away."""
    url, timeout_s = f"{settings.url()}/api/{what}", min(settings.timeout_s, _LONGEST_LOOKUP_S)
    with _explained(settings), httpx.Client(**_confined(timeout_s)) as http:
        response = http.post(url, json=body) if body else http.get(url)
        return msgspec.convert(json.loads(response.raise_for_status().content), kind)


def _confined(timeout_s: float) -> dict[str, Any]:
    hooks = {"request": [_drop_cloud_key]}
    return {"timeout": timeout_s, "trust_env": False, "follow_redirects": False, "event_hooks": hooks}


def _drop_cloud_key(request: httpx.Request) -> None:
    """The `ollama` client sends OLLAMA_API_KEY to any host."""
    request.headers.pop("authorization", None)


@contextmanager
def _explained(settings: LlmSettings) -> Iterator[None]:
    """The server's own words are never passed on, because they can quote the note."""
    try:
        yield
    except (ConnectionError, httpx.ConnectError, httpx.ConnectTimeout):
        raise WardnoteError(f"Ollama does not answer at {settings.host}. Is it running?") from None
    except httpx.TimeoutException:
        raise WardnoteError("The LLM took too long to answer.") from None
    except httpx.TransportError:
        raise WardnoteError("The connection to Ollama broke.") from None
    except Exception as error:
        status = getattr(getattr(error, "response", error), "status_code", None)
        if status in range(300, 400):
            raise WardnoteError(
                f"{settings.host} redirects elsewhere, which Wardnote never follows."
            ) from None
        cause = f"status {status}" if status else type(error).__name__
        raise WardnoteError(f"{settings.host} did not answer as Ollama should ({cause}).") from None
