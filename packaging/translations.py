"""Keeps resources/translations in step with the source, and passes texts to and from translators."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import click
from core_messages import PACKAGE, core_sentences

FOLDER = Path(__file__).parents[1] / "resources" / "translations"
LANGUAGES = ("ko", "vi", "fr")
_LANGUAGE = click.argument("language", type=click.Choice(LANGUAGES))


def update_folder(folder: Path, languages: tuple[str, ...] = LANGUAGES) -> None:
    sentences = core_sentences()
    listed = {source: sentence.file_names for source, sentence in sentences.items()}
    (folder / "core.json").write_text(json.dumps(listed, ensure_ascii=False, indent=0) + "\n", "utf-8")
    with TemporaryDirectory() as scratch:
        # lupdate reads only calls to Qt, so the core's sentences are written out as such.
        calls = Path(scratch) / "core.py"
        lines = (
            f'QCoreApplication.translate("Core", {json.dumps(source, ensure_ascii=False)})\n'
            for source in sentences
        )
        calls.write_text("".join(lines), "utf-8")
        sources = [*sorted((PACKAGE / "ui").rglob("*.py")), calls]
        targets = [catalogue(language, folder) for language in languages]
        _run("lupdate", "-locations", "none", "-no-obsolete", *sources, "-ts", *targets)
    for target in targets:
        _run("lrelease", "-nounfinished", target, "-qm", target.with_suffix(".qm"))


def catalogue(language: str, folder: Path) -> Path:
    return folder / f"wardnote_{language}.ts"


def entries(root: ElementTree.Element) -> Iterator[tuple[str, str, ElementTree.Element]]:
    """Each context, source and translation."""
    for context in root.iter("context"):
        for message in context.iter("message"):
            for translation in message.iter("translation"):
                yield context.findtext("name", ""), message.findtext("source", ""), translation


def is_finished(translation: ElementTree.Element) -> bool:
    return bool(translation.text) and translation.get("type") != "unfinished"


def fault_in(source: str, translation: str) -> str:
    """Empty if the translation can stand in for the source."""
    if not translation.strip():
        return "it is empty"
    # A stray brace would make str.format fail.
    fields, accelerator = re.compile(r"\{[^{}]*\}|[{}]|%\w"), re.compile(r"&\w")
    if set(fields.findall(source)) != set(fields.findall(translation)):
        return "its placeholders differ"
    if len(accelerator.findall(source)) != len(accelerator.findall(translation)):
        return "its & accelerator differs"
    if re.findall(r"\*\.\w+|;;", source) != re.findall(r"\*\.\w+|;;", translation):
        return "its file patterns differ"
    return ""


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{tool}"), "-silent", *arguments], check=True)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
def update() -> None:
    """Read the source into the .ts files, and compile the .qm files."""
    update_folder(FOLDER)


@main.command()
@_LANGUAGE
def missing(language: str) -> None:
    """Print each untranslated source, with the contexts that it is used in, as JSON."""
    sentences, found = core_sentences(), dict[str, list[str]]()
    for context, source, translation in entries(ElementTree.parse(catalogue(language, FOLDER)).getroot()):
        if not is_finished(translation):
            is_core = context == "Core" and source in sentences
            found.setdefault(source, []).append(f"Core, {sentences[source].origin}" if is_core else context)
    lines = (json.dumps({source: used}, ensure_ascii=False)[1:-1] for source, used in found.items())
    click.echo("{\n" + ",\n".join(lines) + "\n}")


@main.command()
@_LANGUAGE
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def merge(language: str, file: Path) -> None:
    """Merge a JSON object of source: translation, or of source: {context: translation}, and compile."""
    given: dict[str, str | dict[str, str]] = json.loads(file.read_text("utf-8"))
    path = catalogue(language, FOLDER)
    tree, unused, faults = ElementTree.parse(path), set(given), []
    for context, source, translation in entries(tree.getroot()):
        offered = given.get(source)
        if (text := offered.get(context) if isinstance(offered, dict) else offered) is None:
            continue
        unused.discard(source)
        if fault := fault_in(source, text):
            faults.append(f"{source!r}: {fault}")
        else:
            translation.text = text
            translation.attrib.pop("type", None)
    tree.write(path, encoding="utf-8", xml_declaration=True)
    # This also restores Qt's own layout, so that a merge changes only the lines that it means to.
    update_folder(FOLDER, (language,))
    faults += [f"{source!r}: there is no such source" for source in sorted(unused)]
    if faults:
        raise click.ClickException("The rest was merged, but not:\n" + "\n".join(faults))


if __name__ == "__main__":
    main()
