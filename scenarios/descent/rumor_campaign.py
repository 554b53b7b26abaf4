"""The Trollfens as rumors inside a campaign from another box, whose own quests are recorded by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import (
    AFTERWARDS,
    ALL,
    BETWEEN,
    ENDED,
    GM,
    Campaign,
    Choice,
    State,
    Table,
    counter,
    flag,
    never,
    series,
    slug,
    tags,
)
from gm_assistant.api.descent import DESCENT, PHASE, REMEMBERED, DescentSheet, campaign_phase, keep_the_books, ledger

CARDS = {
    "ghost-town": ("Ghost Town", 1, "Forest, Road, Road"),
    "food-for-worms": ("Food for Worms", 1, "Forest, Water, Water"),
    "three-heads-one-mind": ("Three Heads, One Mind", 1, "Water, Road, Mountain"),
    "source-of-sickness": ("Source of Sickness", 2, "Water, Forest, Water"),
    "spreading-affliction": ("Spreading Affliction", 2, "Road, Mountain, Mountain"),
}
"""Each Quest card's title, act and travel icons."""
TITLES = {card: title for card, (title, _, _) in CARDS.items()}
RUMORS = {card: title for card, (title, act, _) in CARDS.items() if act == 1} | {
    "other-act-1": "Another, for Act I",
    "other": "Another, for any act",
}
RUMORS_RULE, CARDS_RULE = "Playing Rumor Cards", "Quest Cards"


@dataclass
class Log(DescentSheet):
    quests_an_act: int = counter("Quests in an act", start=3, least=1, drawn=never)
    act_quests: int = counter("Played this act", limit=lambda s: s.quests_an_act)
    hand: list[str] = tags("Rumors in hand", RUMORS, pooled=True, visible=GM, covered=True)
    available: list[str] = tags("Quest cards", TITLES, pooled=True)
    completed: list[str] = tags("Quest cards completed", TITLES)
    rumor_played: bool = flag("A Rumor was played this phase", drawn=never)
    after_interlude: bool = False

    @property
    def act_is_done(self) -> bool:
        return self.act_quests >= self.quests_an_act

    @property
    def act_one_cards(self) -> list[str]:
        return [each for each in self.available if CARDS[each][1] == 1]

    @property
    def must_play_a_card(self) -> bool:
        return self.act == 1 and self.act_is_done and bool(self.act_one_cards)


campaign = Campaign(
    DESCENT,
    "Rumors in another campaign",
    Log,
    remembers=REMEMBERED,
    order=101,
    about="Trollfens quests between those of The Shadow Rune, or any other.",
)
keep_the_books(campaign)
campaign.explain(
    "The overlord draws 3 Rumors before the campaign, keeps them secret, and normally gets no more. He may play 1 in "
    "each Campaign phase, at the moment it names, and it is resolved at once. When Act II begins he discards those for "
    "Act I, without replacing them.",
    rule=RUMORS_RULE,
)
campaign.explain(
    "A Rumor with a quest, once played, and an Advanced Quest, once earned, lie face up until completed or discarded. "
    "Whoever picks the next quest may pick one of them. Travel follows the card's icons, from left to right. Anyone "
    "may read both sides of an Advanced Quest card.",
    rule=CARDS_RULE,
)
campaign.explain(
    "A card with an act's icon can be attempted only in that act. If any for Act I are in play just before the "
    "Interlude, the heroes must attempt 1, and the rest are then discarded without effect.",
    rule="Act Specific Quest Cards",
)
campaign.explain(
    "Pay the quest's rewards, then hold a Campaign phase as usual. It is an extra: it counts neither towards the "
    "quests that the act needs nor towards either side's wins in that act.",
    rule="Completing a Quest Card",
)


@campaign.setup
def set_up(table: Table[State[Any]]) -> None:
    log = campaign.sheet(table.state)
    log.answers["heroes"] = str(table.ask.number("heroes", "How many heroes?", range(2, 5), 4))
    for number in range(1, 4):
        left = {card: name for card, name in RUMORS.items() if card not in log.hand or card not in CARDS}
        question = f"Overlord only: shuffle the Rumors and draw 3. What is card {number}?"
        log.hand.append(table.ask.choice(f"rumor-{number}", question, left, "other", visible=GM, logged=False))


@campaign.camp.checklist
def start_of_campaign(state: State[Any]) -> Iterator[str]:
    yield "Agree on the expansions, and mix in the Trollfens cards. Advanced Quest cards stay in the box."
    yield "Play the campaign's introduction as usual. It belongs to no act."


@campaign.reminder(BETWEEN, rule=PHASE)
def between_quests(state: State[Any]) -> Iterator[str]:
    log = campaign.sheet(state)
    yield from campaign_phase(log, new_act=log.after_interlude)
    onward = "quest from the campaign sheet" if not log.act_is_done else "Interlude" if log.act == 1 else "Finale"
    if log.must_play_a_card:
        yield f"Before the Interlude, attempt {series(map(TITLES.__getitem__, log.act_one_cards), 'or')}."
    else:
        yield f"Space records the next {onward}."


@campaign.reminder(BETWEEN, rule=CARDS_RULE)
def travel_icons(state: State[Any]) -> Iterator[str]:
    for title, act, icons in map(CARDS.__getitem__, campaign.sheet(state).available):
        yield f"{title}, Act {'I' * act}. Travel: {icons}."


@campaign.action(
    "r",
    "Play a Rumor",
    rule=RUMORS_RULE,
    during=BETWEEN,
    visible=GM,
    offered=lambda s: bool(campaign.sheet(s).hand),
    warning=lambda s: "One Rumor has been played in this Campaign phase." if campaign.sheet(s).rumor_played else None,
)
def play_rumor(table: Table[State[Any]]) -> None:
    log = campaign.sheet(table.state)
    card = table.ask.choice(
        "rumor", "Which card? It says when it may be played.", {each: RUMORS[each] for each in log.hand}
    )
    log.hand.remove(card)
    log.rumor_played = True
    if card in CARDS:
        log.available.append(card)
    effect = f"Lay {TITLES[card]} face up: it is now an available quest." if card in CARDS else "Resolve the Rumor now."
    table.tell(f"{effect} It is not replaced.", visible=ALL)
    if card in CARDS and any(each in CARDS for each in log.hand):
        table.tell("Check the card: one source has it void the other Trollfens quest Rumors.", basis="ruling")


@campaign.action(None, "Campaign phase", rule=PHASE, during=AFTERWARDS, offered=lambda s: hasattr(s, "play"))
def next_quest(table: Table[State[Any]]) -> None:
    campaign.begin(table, None)


@campaign.action(
    "q", "Attempt a Quest card", rule=CARDS_RULE, during=BETWEEN, offered=lambda s: bool(campaign.sheet(s).available)
)
def attempt_quest_card(table: Table[State[Any]]) -> None:
    log = campaign.sheet(table.state)
    choices = [
        Choice(
            card, TITLES[card], warning=None if CARDS[card][1] == log.act else f"It is for Act {'I' * CARDS[card][1]}."
        )
        for card in dict.fromkeys(log.available)
    ]
    card = table.ask.choice("quest", "Which quest?", choices)
    campaign.begin(table, f"descent/{card}", {"play": "rumor"})
    table.tell(f"Travel first, by the card's icons: {CARDS[card][2]}.")


@campaign.on(ENDED, rule="Completing a Quest Card")
def card_is_completed(table: Table[State[Any]]) -> None:
    """It does not count towards the act."""
    log, card = campaign.sheet(table.state), ledger.quest_played(table)
    if card not in CARDS:
        return
    log.after_interlude = False
    discarded = log.act_one_cards if log.must_play_a_card else []
    log.available = [each for each in log.available if each != card and each not in discarded]
    log.completed, log.rumor_played = [*dict.fromkeys([*log.completed, card])], False
    if others := [TITLES[each] for each in discarded if each != card]:
        table.tell(f"Discard {series(others)} without effect.", rule="Act Specific Quest Cards")
    won = [each for reward in table.rewards() for each in CARDS if reward.kind == "quest" and each in slug(reward.name)]
    log.available += [each for each in won if each not in (*log.available, *log.completed)]


@campaign.on(BETWEEN.end, rule=PHASE)
def quest_from_another_book(table: Table[State[Any]]) -> None:
    log = campaign.sheet(table.state)
    table.warn_if(log.must_play_a_card, "An Act I Quest card must be attempted before the Interlude.")
    usual = f"Act {'I' * log.act} quest" if not log.act_is_done else "Interlude" if log.act == 1 else "Finale"
    name = table.ask.text("name", "Which quest was played?", usual) or usual
    winner = table.ask.choice("winner", "Who won it?", {"heroes": "The heroes", "overlord": "The overlord"})
    log.log_result(name, "the heroes win" if winner == "heroes" else "the overlord wins")
    log.hero_xp, log.overlord_xp, log.rumor_played = log.hero_xp + 1, log.overlord_xp + 1, False
    table.tell("Every player earns 1 XP. Enter that quest's other rewards on the sheet.")
    log.after_interlude = log.act == 1 and log.act_is_done
    if not log.act_is_done:
        log.act_quests += 1
    elif log.act == 2:
        table.propose(FINALES[winner])
    else:
        log.act, log.act_quests = 2, 0
        log.available = [each for each in log.available if each not in log.act_one_cards]
        log.hand = [each for each in log.hand if each == "other"]
        table.tell("Act II begins. The overlord discards every Act I Rumor, and draws none.", rule=RUMORS_RULE)


FINALES = {
    outcome.id: campaign.camp.ending(
        outcome, f"The Finale goes to the {outcome.id}.", goal=lambda s: "win the Finale", rule=PHASE
    )
    for outcome in DESCENT.outcomes
}
