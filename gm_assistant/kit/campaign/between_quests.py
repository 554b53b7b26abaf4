"""The steps that a campaign's table works through between two quests."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gm_assistant.engine.declare.campaign import BETWEEN, Campaign
from gm_assistant.engine.model.events import AFTERWARDS, ENDED
from gm_assistant.engine.run.table import Table

_BREAK = (AFTERWARDS, BETWEEN)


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
        "v",
        "Tick a step",
        log="Done: {step}",
        rule=rule,
        during=_BREAK,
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
