"""Finds the slips in a quest's source that would fail silently: an unknown id, or a missing `@` or `f`."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise
from pathlib import Path

from gm_assistant.engine.words import did_you_mean, quoted

_DECORATORS = (
    "action",
    "afterword",
    "checklist",
    "glossary",
    "on",
    "reminder",
    "reversible",
    "rewards",
    "setup",
    "taken_back",
    "when",
)
_PLACEHOLDER = re.compile(r"\{(\w+)[^{}]*\}")


def unknown_ids(path: Path, places: Collection[str], figures: Collection[str]) -> Iterator[str]:
    """`figures` are those met in play. An id that the file also uses in another way is taken to be a rare one."""
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    mentions = [(kind, each) for node in nodes for kind, each in _mentions(node) if isinstance(each, ast.Constant)]
    elsewhere = Counter(each.value for each in nodes if isinstance(each, ast.Constant))
    elsewhere.subtract(each.value for _, each in mentions)
    for kind, literal in mentions:
        name = literal.value
        known = places if kind == "place" else figures
        if isinstance(name, str) and name not in known and (kind == "place" or not elsewhere[name]):
            yield f"Unknown {kind} {quoted(name)} ({path.name}, line {literal.lineno}).{did_you_mean(name, known)}"


def _mentions(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case (
            ast.keyword(arg="place", value=value)
            | ast.Assign(targets=[ast.Attribute(attr="place")], value=value)
            | ast.Compare(left=ast.Attribute(attr="place"), comparators=[value])
        ):
            yield "place", value
        case (
            ast.Subscript(value=ast.Attribute(attr="figures"), slice=value)
            | ast.Call(func=ast.Attribute(attr="is_defeated" | "is_in_play"), args=[value])
        ):
            yield "figure", value


def missing_marks(path: Path) -> Iterator[str]:
    """A rule without its `@` is never declared, and a string without its `f` shows its braces."""
    tree = ast.parse(path.read_bytes())
    for before, statement in pairwise(tree.body):
        if isinstance(statement, ast.FunctionDef) and isinstance(before, ast.Expr) and _is_a_decorator(before.value):
            yield f"The rule {statement.name} lacks the @ in the line above it ({path.name}, line {before.lineno})."
    nodes = list(ast.walk(tree))
    names = {each.id for each in nodes if isinstance(each, ast.Name)}
    names |= {each.arg for each in nodes if isinstance(each, ast.arg)}
    templates = [each for node in nodes for each in _meant_to_have_braces(node)]
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in templates:
            found = _PLACEHOLDER.search(node.value)
            if found and found[1] in names:
                yield f"The string with {found[0]} lacks its f ({path.name}, line {node.lineno})."


def _is_a_decorator(node: ast.expr) -> bool:
    match node:
        case ast.Attribute(attr=name) | ast.Call(func=ast.Attribute(attr=name)):
            return name in _DECORATORS
    return False


def _meant_to_have_braces(node: ast.AST) -> Iterator[ast.expr]:
    """A log line, a docstring, or what is formatted later."""
    match node:
        case ast.keyword(arg="log", value=value) | ast.Expr(value=value) | ast.Attribute(attr="format", value=value):
            yield value
