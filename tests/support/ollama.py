"""Two Ollama servers on free loopback ports: a real one with a nonsense model, and a scripted one."""

import json
import os
import shutil
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import platformdirs
import pytest
from filelock import FileLock

from wardnote.errors import WardnoteError
from wardnote.llm.client import local_models
from wardnote.llm.settings import LlmSettings

_SOURCE, _MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct", "smollm2-test"
# Read on import, before any test moves the home folder.
_CACHE = platformdirs.user_cache_path("Wardnote", appauthor=False) / "tests" / "llm"


@contextmanager
def real_ollama() -> Iterator[LlmSettings]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        settings = LlmSettings(_MODEL, f"127.0.0.1:{probe.getsockname()[1]}")
    _CACHE.mkdir(parents=True, exist_ok=True)
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment |= {
        "HOME": str(_CACHE),
        "OLLAMA_MODELS": str(_CACHE / "models"),
        "OLLAMA_HOST": settings.host,
    }
    environment |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_NOPRUNE": "1"}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(["ollama", "serve"], env=environment, stdout=quiet, stderr=quiet) as server:
        try:
            with FileLock(_CACHE / "lock"):
                if f"{_MODEL}:latest" not in _models_once_up(settings, server):
                    create = ["ollama", "create", _MODEL, "--file", _modelfile()]
                    subprocess.run(create, env=environment, capture_output=True, check=True)
            yield settings
        finally:
            server.terminate()


def _models_once_up(settings: LlmSettings, server: subprocess.Popen) -> list[str]:
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(WardnoteError):
            return local_models(settings)
        time.sleep(0.1)
    raise RuntimeError("Ollama did not start.")


def _modelfile() -> Path:
    from huggingface_hub import snapshot_download

    from wardnote.speech.download import online

    with online():
        snapshot_download(
            _SOURCE, local_dir=_CACHE / "weights", allow_patterns=["*.json", "model.safetensors"]
        )
    # An import may get no chat template. One thread, because more of them spin on a busy machine.
    template = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}"
    template += "<|im_start|>assistant\n"
    path = _CACHE / "Modelfile"
    path.write_text(f'FROM ./weights\nTEMPLATE """{template}"""\nPARAMETER num_thread 1\n')
    return path


@pytest.fixture(scope="session")
def ollama_server() -> Iterator[LlmSettings]:
    if not shutil.which("ollama"):
        pytest.skip("The `ollama` program is not on PATH. `.ci/run` installs it from conda-forge.")
    with real_ollama() as settings:
        yield settings


@dataclass
class Reply:
    """One answer to a chat. `content` is sent as JSON unless it is a string."""

    content: object = ""
    done_reason: str = "stop"
    status: int = 200


@dataclass
class ScriptedOllama:
    """Gives `replies` in order, and after them answers as a model that believes the fields below."""

    settings: LlmSettings
    replies: list[Reply] = field(default_factory=list)
    # (heard, replacement) or (heard, replacement, reason).
    edits: list[tuple[str, ...]] = field(default_factory=list)
    # Words that a speaker says, and that speaker's role.
    roles: dict[str, str] = field(default_factory=dict)
    # Words of a turn, and words of the speaker to whom it belongs.
    moves: dict[str, str] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)

    models: list[dict[str, str]] = field(default_factory=lambda: [{"name": "scripted:latest"}])
    version: str = "0.24.0"
    context_tokens: int = 8192
    # Where chats are redirected to.
    redirect: str = ""
    # Chats wait while this is cleared.
    awake: threading.Event = field(default_factory=threading.Event)

    paths: list[str] = field(default_factory=list)
    chats: list[dict[str, Any]] = field(default_factory=list)
    authorizations: list[str] = field(default_factory=list)

    @property
    def data(self) -> list[Any]:
        """What each chat showed of the note."""
        return [json.loads(chat["messages"][-1]["content"]) for chat in self.chats]

    def answer(self, path: str, body: dict[str, Any]) -> tuple[int, object]:
        self.paths.append(path)
        if path != "/api/chat":
            details = {"general.architecture": "llama", "llama.context_length": self.context_tokens}
            return 200, {"models": self.models, "version": self.version, "model_info": details}
        self.chats.append(body)
        self.awake.wait()
        if self.redirect:
            return 307, {}
        shown = body["messages"][-1]["content"]
        reply = self.replies.pop(0) if self.replies else Reply(self._belief(json.loads(shown)))
        content = reply.content if isinstance(reply.content, str) else json.dumps(reply.content)
        if reply.status != 200:
            return reply.status, {"error": content}
        message = {"role": "assistant", "content": content}
        return 200, {"message": message, "done": True, "done_reason": reply.done_reason}

    def _belief(self, data: dict[str, Any]) -> object:
        if "lines" in data:
            keys = ("heard", "replacement", "reason")
            return {"edits": [dict(zip(keys, edit, strict=False)) for edit in self.edits]}
        if "turns" not in data:
            return {"names": self.names} if data else {"ready": "yes"}

        def speakers_of(words: str) -> list[str]:
            return [turn["speaker"] for turn in data["turns"] if words in turn["text"]][:1]

        roles = {turn["speaker"]: "unknown" for turn in data["turns"]}
        roles |= {who: role for words, role in self.roles.items() for who in speakers_of(words)}
        moves = [
            {"words": words, "speaker": who} for words, to in self.moves.items() for who in speakers_of(to)
        ]
        return {"roles": roles, "moves": moves}


@contextmanager
def scripted_server() -> Iterator[ScriptedOllama]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            script.authorizations += self.headers.get_all("Authorization", [])
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            status, answer = script.answer(self.path, body)
            with suppress(ConnectionError):  # The client may have given up.
                self.send_response(status)
                if status == 307:
                    self.send_header("Location", script.redirect + self.path)
                self.end_headers()
                self.wfile.write(json.dumps(answer).encode())

        def do_GET(self) -> None:
            self.do_POST()

        def log_message(self, *_: object) -> None:
            """Keeps the tests' output clean."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        script = ScriptedOllama(LlmSettings("scripted", f"127.0.0.1:{server.server_port}"))
        script.awake.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield script
        finally:
            script.awake.set()
            server.shutdown()


@pytest.fixture
def scripted_ollama() -> Iterator[ScriptedOllama]:
    with scripted_server() as script:
        yield script
