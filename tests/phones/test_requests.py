"""Seats, and what becomes of a request."""

import os

from gm_assistant.library.dispatch import run_line
from gm_assistant.phones import lobby
from gm_assistant.storage import move_save, seating
from tests.phones.table import run, serving, under_way
from tests.tui.driver import in_the_app


@in_the_app
async def test_a_wound_is_a_step_that_names_the_phone_and_is_undone_for_everyone(library):
    file = under_way(library)
    async with serving(file) as table:
        phone, other = await table.phone("hero-1"), await table.phone()
        await phone.call("table")
        assert (await phone.move("body-"))["status"] == "done"
        assert file.session.history.done[-1].log == "Barbarian takes 1 damage (Barbarian's phone)"
        assert library.read(file.path).session.view().values["hero-1.body"] == 7
        await other.wait()
        assert other.table["heroes"][0]["tracks"][0]["value"] == 7
        run(file, "undo")
        await other.wait()
        assert other.table["heroes"][0]["tracks"][0]["value"] == 8


@in_the_app
async def test_one_sent_twice_counts_once_and_a_stale_one_not_at_all(library):
    async with serving(under_way(library)) as table:
        phone = await table.phone("hero-1")
        seen = phone.version
        for _ in range(2):
            assert (await phone.move("body-", id="same", version=seen))["status"] == "done"
        assert (await phone.move("body-", version=seen))["text"] == lobby.STALE
        assert table["hero-1.body"] == 7


@in_the_app
async def test_a_change_that_the_phone_has_not_heard_of_yet_makes_its_view_stale(library):
    file = under_way(library)
    async with serving(file) as table:
        phone = await table.phone("hero-1")
        run(file, "do damage target=hero-1 amount=2")
        assert (await phone.move("body-"))["text"] == lobby.STALE
        assert table["hero-1.body"] == 6


@in_the_app
async def test_a_seat_is_one_phones_until_it_is_freed(library):
    async with serving(under_way(library)) as table:
        first, second = await table.phone("hero-1"), await table.phone("hero-2")
        assert (await second.sit("hero-1"))["status"] == "refused"
        assert (await second.sit("nobody"))["status"] == "refused"
        assert (await second.move("body-", hero="hero-1"))["status"] == "refused"
        table.lobby.free("hero-1")
        await second.sit("hero-1")
        await first.call("table")
        assert (await first.move("body-", hero="hero-1"))["status"] == "refused"
        assert table.lobby.seating.seats == {"hero-1": second.key}
        assert table["hero-1.body"] == 8


@in_the_app
async def test_read_only_refuses_all_and_drops_what_waits(library):
    file = under_way(library)
    async with serving(file) as table:
        run_line(file, "do damage")
        phone = await table.phone("hero-1")
        await phone.move("body-")
        table.lobby.set_read_only(True)
        run(file, "cancel")
        await phone.wait()
        assert phone.table["heroes"][0]["seat"]["news"] == lobby.READ_ONLY
        assert (await phone.move("body-"))["text"] == lobby.READ_ONLY
        assert table["hero-1.body"] == 8


@in_the_app
async def test_a_request_waits_for_an_open_question_and_then_passes_the_gate_again(library):
    file = under_way(library, "heroquest/beyond-the-gate", "do damage target=hero-1 amount=1")
    async with serving(file) as table:
        run_line(file, "do damage target=hero-2")
        phone = await table.phone("hero-1")
        for _ in range(2):
            assert (await phone.move("body+"))["status"] == "waiting"
        assert phone.table["heroes"][0]["seat"]["waiting"] == 2
        assert table["hero-1.body"] == 7
        run(file, "answer 3")
        await phone.wait()
        assert (table["hero-1.body"], table["hero-2.body"]) == (8, 4)
        assert "could not be done" in phone.table["heroes"][0]["seat"]["news"]


@in_the_app
async def test_only_so_much_may_wait(library):
    file = under_way(library)
    async with serving(file) as table:
        run_line(file, "do damage")
        phone = await table.phone("hero-1")
        statuses = [(await phone.move("mind-"))["status"] for _ in range(lobby.MOST_WAITING + 1)]
        assert statuses == ["waiting"] * lobby.MOST_WAITING + ["refused"]


@in_the_app
async def test_a_phone_does_not_drop_the_steps_that_the_game_master_has_jumped_back_over(library):
    file = under_way(library, "heroquest/beyond-the-gate", *["next"] * 8)
    steps = len(file.session.history.done)
    async with serving(file) as table:
        run(file, "jump 2")
        phone = await table.phone("hero-1")
        assert (await phone.move("body-"))["status"] == "waiting"
        run(file, f"jump {steps}")
        await phone.wait()
        assert len(file.session.history.done) == steps + 1


@in_the_app
async def test_the_player_answers_a_spells_questions_and_the_game_master_the_rest(library):
    file = under_way(library, "heroquest/beyond-the-gate", "do wandering-monster")
    monster = file.session.view().units[-1].members[0].id
    async with serving(file) as table:
        phone = await table.phone("hero-4")
        assert ["ball-of-flame", "Ball of Flame"] in (await phone.move("cast"))["question"]["choices"]
        assert (await phone.move("cast", "ball-of-flame"))["question"][
            "text"
        ] == "On whom does Wizard cast Ball of Flame?"
        assert file.session.pending is None
        assert (await phone.move("cast", "ball-of-flame", monster, "0"))["status"] == "refused"
        assert (await phone.move("cast", "ball-of-flame", monster))["status"] == "done"
    reopened = library.read(file.path)
    assert reopened.session.view().question.id == "soaked"
    run(file, "answer 2")
    assert file.session.history.done[-1].log.endswith("(Wizard's phone)")
    assert reopened.session.pending.by == "Wizard's phone"


@in_the_app
async def test_a_phones_step_leaves_the_game_masters_prompts_where_they_are(library):
    file = under_way(library, "heroquest/beyond-the-gate", "do read-note note=a")
    told = file.session.view().prompts
    async with serving(file) as table:
        await (await table.phone("hero-1")).move("body-")
        assert table["hero-1.body"] == 7
    assert set(told) <= set(file.session.view().prompts)


@in_the_app
async def test_after_a_restart_the_address_and_seats_hold_and_old_requests_do_not(library):
    file = under_way(library)
    async with serving(file) as table:
        phone = await table.phone("hero-1")
    async with serving(library.read(file.path)) as again:
        assert again.url == table.url
        phone.http = again.http
        assert (await phone.move("body-"))["text"] == lobby.STALE
        assert (await phone.move("body-"))["status"] == "done"
    if os.name != "nt":  # Windows has no such modes.
        assert seating.path_for(file.path).stat().st_mode & 0o077 == 0


@in_the_app
async def test_a_damaged_seating_or_a_deleted_game_means_a_new_code(library):
    file = under_way(library)
    seating.path_for(file.path).write_bytes(b'{"token": "../\xff"')
    async with serving(file) as table:
        assert len(table.url.rpartition("/")[2]) == 16
    library.close()
    move_save(file.path, file.path.parent / "deleted")
    assert not seating.path_for(file.path).exists()


@in_the_app
async def test_a_waiting_move_lets_the_game_master_redo_every_step(library):
    file = under_way(library, "heroquest/beyond-the-gate", *["next"] * 8)
    steps = len(file.session.history.done)
    async with serving(file) as table:
        run(file, *["undo"] * 7)
        phone = await table.phone("hero-1")
        assert (await phone.move("body-"))["status"] == "waiting"
        for _ in range(7):
            assert table["hero-1.body"] == 8
            run(file, "redo")
            table.lobby.catch_up()
        assert (len(file.session.history.done), table["hero-1.body"]) == (steps + 1, 7)
