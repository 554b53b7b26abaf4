"""What any campaign's table does between two quests: works through some steps, and gains or loses a player."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gm_assistant.engine.declare.campaign import BETWEEN, Campaign
from gm_assistant.engine.model.events import AFTERWARDS, ENDED, Event
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.run.table import Table

LEAVING: Event[Any] = Event("leaving")
"""A player is leaving the campaign. It is given the number of that hero's seat, from 1. The later seats move up."""
_BREAK = (AFTERWARDS, BETWEEN)


def let_the_party_change(campaign: Campaign[Any], rule: str, sizes: range) -> None:
    """Declare the action by which a player joins or leaves. The campaign must remember `heroes`."""

    @campaign.action(
        None,
        "A player joins or leaves",
        log="The party is now {heroes} strong",
        rule=rule,
        basis="house",
        during=_BREAK,
        minor=True,
    )
    def change_party(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        now = int(sheet.answers.get("heroes", sizes[-1]))
        size = table.ask.number("heroes", "How many play from the next quest on?", sizes, now)
        staying = [each for each in table.state.sheet_holders() if each.id in sheet.staying or not sheet.staying]
        while len(staying) > size:
            names = [Choice(each.id, each.name) for each in staying]
            leaver = table.ask.choice("leaver", "Who leaves?", names, staying[-1].id)
            seat = [each.id for each in staying].index(leaver) + 1
            del staying[seat - 1]
            _move_the_seats_up(sheet.answers, seat)
            table.emit(LEAVING, seat)
            sheet.staying = [each.id for each in staying]
        sheet.answers["heroes"] = str(size)
        if "names" in sheet.answers:
            sheet.answers["names"] = ""  # Those who stay bring their names with them.


def _move_the_seats_up(answers: dict[str, str], seat: int) -> None:
    answers.pop(f"hero-{seat}", None)
    while f"hero-{seat + 1}" in answers:
        answers[f"hero-{seat}"] = answers.pop(f"hero-{seat + 1}")
        seat += 1


def keep_a_checklist(campaign: Campaign[Any], rule: str, steps: Callable[[Any], Mapping[str, str]]) -> None:
    """Declare a list to tick between quests, once sheets are in use. `steps(state)` gives `{id: text}`."""

    def open_steps(state: Any) -> dict[str, str]:
        done = campaign.sheet(state).ticked
        return {name: text for name, text in steps(state).items() if state.sheets and name not in done}

    def checklist(state: Any) -> Iterator[str]:
        """On one line, so that the purse and the rewards stay in sight."""
        if state.sheets:
            yield "  ".join(
                f"{'☐' if name in open_steps(state) else '☑'} {text}" for name, text in steps(state).items()
            )

    @campaign.reminder(AFTERWARDS, rule=rule)
    def steps_after_a_quest(state: Any) -> Iterator[str]:
        return checklist(state)

    @campaign.reminder(BETWEEN, rule=rule)
    def steps_between_quests(state: Any) -> Iterator[str]:
        return checklist(state)

    @campaign.action(
        "t",
        "Tick a step",
        log="Done: {step}",
        rule=rule,
        during=_BREAK,
        shares_key=True,
        offered=lambda s: bool(open_steps(s)),
    )
    def tick(table: Table[Any]) -> None:
        campaign.sheet(table.state).ticked.append(
            table.ask.choice("step", "Which step is done?", open_steps(table.state))
        )

    @campaign.on(ENDED, rule=rule)
    @campaign.on(BETWEEN.end, rule=rule)
    def the_list_starts_afresh(table: Table[Any]) -> None:
        campaign.sheet(table.state).ticked = []
