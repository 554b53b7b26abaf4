"""Finds the ids of places and figures that a quest's source spells out, since a slip in one fails silently."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from gm_assistant.engine.words import did_you_mean, quoted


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
