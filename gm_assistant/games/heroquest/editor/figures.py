"""Asking for a figure's numbers, spells and side: a note's own, or a kind that the quest declares."""

import re
from collections.abc import Mapping

from msgspec import structs

from gm_assistant.api.game import LONGEST_NAME, Choice, Recruit, Roster, Table, count, slug

from ..data.cards import CARDS, MONSTERS, UNNAMED, Profile, kind_of
from ..files.quest_file import MOST_KINDS, MOST_NAMES, Named, Role, tidy
from ..files.spells import SPELLS
from ..monsters import describe
from .state import EditorState

ROLES: dict[Role, str] = {"monster": "A monster", "ally": "An ally of the heroes", "object": "A thing to break"}


def roster_of(state: EditorState, team: Mapping[str, int]) -> Roster:
    """A screen has room for the usual monsters, the quest's own, and those that are in the `team` already."""
    cards = state.cards
    kinds = [each for each in dict.fromkeys((*MONSTERS, *state.own_monsters, *team)) if each != UNNAMED]
    recruits = tuple(Recruit(kind, cards[kind].name, cards[kind].attack) for kind in kinds)
    return Roster(recruits, None, True, "", tuple((kind, cards[kind].plural) for kind in kinds))


def team_in_words(team: Mapping[str, int], cards: Mapping[str, Profile]) -> str:
    """As a roster reads it."""
    return ", ".join(count(number, cards[kind].name.lower(), cards[kind].plural) for kind, number in team.items())


def ask_for_its_numbers(table: Table[EditorState], old: Named) -> Named:
    card = old.profile(table.state.cards)
    usual = {"attack": card.attack, "defend": card.defend, "move": card.move, "body": card.body, "mind": card.mind}
    with table.ask.form(f"{old.name}'s numbers"):
        numbers = {
            name: table.ask.number(
                name,
                f"What is {old.name}'s {name.title()}?",
                range(int(name == "body"), 100),
                number,
                label=name.title(),
            )
            for name, number in usual.items()
        }
    return structs.replace(old, **numbers, spells=_ask_spells(table, old.name, list(old.spells)))


def _ask_spells(table: Table[EditorState], name: str, held: list[str]) -> tuple[str, ...]:
    names = {slug(each): each for each in SPELLS}
    while True:
        choices = [Choice(id, each, "take away" if each in held else "") for id, each in names.items()]
        chosen = table.ask.choice("spell", f"Any Dread spell for {name}?", [Choice("done", "That is all"), *choices])
        if chosen == "done":
            return tuple(held)
        held = [each for each in held if each != names[chosen]] if names[chosen] in held else [*held, names[chosen]]
        if len(held) > MOST_NAMES:
            table.refuse(f"A monster may have at most {MOST_NAMES} spells.")


def ask_for_its_role(table: Table[EditorState], old: Named) -> Named:
    chosen = table.ask.choice("role", f"What is {old.name}?", [Choice(*each) for each in ROLES.items()], old.role)
    question = f"How many red dice does {old.name} roll to move? With 0, it moves by its card."
    dice = table.ask.number("move-dice", question, range(5), old.move_dice) if chosen == "ally" else 0
    return structs.replace(old, role=next(each for each in ROLES if each == chosen), move_dice=dice)


def declare_a_kind(table: Table[EditorState]) -> str:
    """A name that has a card already changes that card, for this quest. Returns the kind."""
    state = table.state
    name = tidy(table.ask.text("name", "What is this kind of monster called?", longest=LONGEST_NAME))
    kind = kind_of(name)
    if not re.fullmatch(r"[^\W\d][\w-]+", kind):
        table.refuse("Its name must start with a letter, and have at least 2 characters.")
    if len({*state.own_monsters, kind}) > MOST_KINDS:
        table.refuse(f"A quest may declare at most {MOST_KINDS} monsters.")
    old = state.own_monsters.get(kind)
    if old is None:
        miniatures = {at: each.name for at, each in MONSTERS.items() if at != UNNAMED}
        like = kind if kind in CARDS else table.ask.choice("miniature", "Which miniature stands for it?", miniatures)
        old = Named(name, like)
    state.own_monsters[kind] = ask_for_its_numbers(table, old)
    table.tell(f"{name}: {describe(state.cards[kind])}")
    return kind
