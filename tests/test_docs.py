import ast
import re
from pathlib import Path

import pytest

from tests.rigs.diagram import page
from tests.rigs.typed import Typed
from voicegame.cli.main import COMMANDS
from voicegame.frontends.script.schema import EVENTS

TOP = Path(__file__).parents[1]
PAGES = [TOP / "README.md", *sorted((TOP / "docs").glob("*.md"))]


def read(name):
    return (TOP / name).read_text("utf-8")


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_diagrams_are_those_of_the_machines():
    assert read("docs/machines.md") == page()


def test_the_readme_quotes_a_real_game():
    quoted = read("README.md").split("```text\n")[1].split("```")[0].splitlines()
    play = Typed("firefly", 2, seed=1)
    play.type(*(line[2:] for line in quoted if line.startswith("> ")))
    assert " ".join(line for line in quoted if not line.startswith("> ")) in play.aloud()


def test_the_example_script_is_the_one_that_is_tested():
    assert read("docs/examples/first-turn.yaml") in read("docs/scripts.md")


def test_the_reference_names_every_command_and_event():
    reference = read("docs/reference.md")
    assert [name for name in (*COMMANDS, *EVENTS) if f"`{name}" not in reference] == []


def test_the_readme_lists_every_page():
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in read("README.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists() and (not anchor or anchor in anchors(linked)), (target, anchor)


def test_every_class_says_what_it_is():
    trees = [ast.parse(path.read_bytes()) for path in (TOP / "voicegame").rglob("*.py")]
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    assert [node.name for node in classes if not ast.get_docstring(node)] == []
