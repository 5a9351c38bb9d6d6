"""Which model to ask, and where it may be."""

import re
from ipaddress import ip_address
from typing import Literal

from msgspec import Struct

from wardnote.errors import WardnoteError

# Openly licensed, multilingual and small enough for a workstation. Not measured on clinical notes.
RECOMMENDED_MODEL = "qwen3.5:4b"

_HOST = re.compile(r"(?:(https?)://)?([A-Za-z0-9][A-Za-z0-9.-]*|\[[0-9A-Fa-f:]+\])(?::([0-9]{1,5}))?/?")


class LlmSettings(Struct, frozen=True):
    # Empty means off.
    model: str = ""
    host: str = "127.0.0.1:11434"
    # The one host besides this workstation that may see notes. Only an administrator sets it.
    allowed_host: str = ""
    passes: tuple[Literal["roles", "words"], ...] = ("roles", "words", "roles")
    timeout_s: float = 120
    # Only `wardnote evaluate` changes it.
    temperature: float = 0

    def __post_init__(self) -> None:
        self.url()

    def url(self) -> str:
        """Rebuilt from the parts that were checked, so that no other parser can read another host in it."""
        found = _HOST.fullmatch(self.host)
        if not found or not 0 < int(found[3] or 1) < 65536:
            raise WardnoteError("The LLM's address must be a host and a port, such as 127.0.0.1:11434.")
        scheme, name = found[1] or "http", "127.0.0.1" if found[2].lower() == "localhost" else found[2]
        if not _is_loopback(name) and self.host != self.allowed_host:
            raise WardnoteError(f"{self.host} is not this workstation, and no administrator has allowed it.")
        return f"{scheme}://{name}:{found[3] or (443 if scheme == 'https' else 11434)}"


def _is_loopback(name: str) -> bool:
    """Names are never looked up: what one points to can change after the check."""
    try:
        return ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return False
