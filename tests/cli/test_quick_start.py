"""Commands that only answer a question must not wait for the libraries that do the work."""

import json
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import packages_distributions

import click

from wardnote.cli import wardnote

LIGHT = {
    "anyascii",
    "click",
    "msgspec",
    "platformdirs",
    "psutil",
    "text_to_num",
    "typing_extensions",
    "wardnote",
}
PROBE = """
import json, sys
at_start = set(sys.modules)
from wardnote.cli import wardnote
for arguments in json.loads(sys.argv[1]):
    assert not wardnote(arguments, "wardnote", standalone_mode=False)
print(json.dumps([name.split(".")[0] for name in set(sys.modules) - at_start]))
"""


def paths_under(command: click.Command, *path: str) -> Iterator[tuple[str, ...]]:
    yield path
    for name, child in getattr(command, "commands", {}).items():
        yield from paths_under(child, *path, name)


def test_help_version_and_listing_models_import_no_heavy_library():
    calls = [[*path, "--help"] for path in paths_under(wardnote)]
    calls += [["--version"], ["models", "list"], ["models", "path"]]
    printed = subprocess.check_output([sys.executable, "-c", PROBE, json.dumps(calls)], encoding="utf-8")
    assert "Usage: wardnote workspace backup" in printed and "large-v3-turbo" in printed
    libraries = set(json.loads(printed.splitlines()[-1])) & set(packages_distributions())
    assert "click" in libraries and libraries <= LIGHT
