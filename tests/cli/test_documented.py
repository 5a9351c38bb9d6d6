from collections.abc import Iterator
from pathlib import Path

import click
import pytest

from wardnote.cli import wardnote

PAGE = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")


def names_under(command: click.Command, name: str) -> Iterator[str]:
    yield name
    yield from (option.opts[0] for option in command.params if isinstance(option, click.Option))
    for child_name, child in getattr(command, "commands", {}).items():
        yield from names_under(child, f"{name} {child_name}")


@pytest.mark.parametrize("name", sorted(set(names_under(wardnote, "wardnote"))))
def test_every_command_and_option_is_documented(name):
    assert name in PAGE
