"""The page in headless Chromium at a phone's size, against the real program on 127.0.0.1."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found and os.name == "nt":
        pytest.skip("There is no Chromium on the PATH.")
    with sync_playwright() as playwright:
        found = found or playwright.chromium.executable_path
        if not Path(found).exists():
            assert not os.environ.get("GM_ASSISTANT_NEEDS_BROWSER"), "Chromium is missing."
            pytest.skip("There is no Chromium. Install it, or run: .venv/bin/playwright install chromium")
        yield playwright.chromium.launch(executable_path=found, args=["--no-proxy-server"])


class App:
    def __init__(self, save):
        self.save = save
        self.start("new", "heroquest/beyond-the-gate", "--set", "heroes=4", "--save", save)
        while self.view["question"]:
            self.send(f"answer '{self.view['question']['default']}'")
        self.send("next")

    def start(self, *arguments):
        command = [sys.executable, "-m", "gm_assistant", *arguments, "--json", "--phones", "--host", "127.0.0.1"]
        self.process = subprocess.Popen(
            [*command, "--port", "0"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.view = json.loads(self.process.stdout.readline())
        self.url = self.view["phones"]["url"]

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        self.view = json.loads(self.process.stdout.readline())
        assert self.view["error"] is None
        return self.view["values"]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def app(browser, tmp_path):
    app = App(tmp_path / "game.toml")
    yield app
    app.kill()


@pytest.fixture
def phone(browser, app):
    """It has taken the Barbarian's seat."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    page = context.new_page()
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: request.url.startswith(app.url) or problems.append(request.url))
    page.goto(app.url)
    tap(page, "My seat")
    tap(page, "Barbarian")
    expect(body(page)).to_have_text("8/8")
    yield page
    context.close()
    assert problems == []


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def body(page):
    return page.locator("[data-name=body] b")


def test_joining_a_wound_and_an_undo(app, phone):
    for _ in range(3):
        tap(phone, "Body down")
    expect(body(phone)).to_have_text("5/8")
    assert app.send("view")["hero-1.body"] == 5
    app.send("undo")
    expect(body(phone)).to_have_text("6/8")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_potion_asks_its_roll_and_waits_for_an_open_question(app, phone):
    app.send("set potions-found 1")
    app.send("set hero-1.body 2")
    app.send("do damage")
    expect(phone.locator("#now")).to_contain_text("Who takes damage?")
    tap(phone, "Drink a potion")
    tap(phone, "4")
    expect(phone.locator("#seat-news")).to_contain_text("Waiting for the game master")
    app.send("cancel")
    expect(body(phone)).to_have_text("6/8")


def test_offline_it_says_so_and_comes_back_by_itself(app, phone):
    phone.context.set_offline(True)
    expect(phone.locator("#stale")).to_contain_text("may be stale")
    app.send("do damage target=hero-1 amount=2")
    phone.context.set_offline(False)
    expect(body(phone)).to_have_text("6/8")
    expect(phone.locator("#stale")).to_be_hidden()


def test_it_outlives_a_restart_and_a_reload_in_its_seat(app, phone):
    tap(phone, "Body down")
    expect(body(phone)).to_have_text("7/8")
    app.kill()
    expect(phone.locator("#stale")).to_be_visible()
    app.start("open", app.save)
    expect(phone.locator("#stale")).to_be_hidden()
    tap(phone, "Body down")
    expect(body(phone)).to_have_text("6/8")
    phone.reload()
    expect(body(phone)).to_have_text("6/8")


def test_the_map_and_the_look_up_with_a_name_that_stays_text(app, phone):
    name = "<img src=x onerror=a()>&</svg>"
    app.send(f"set hero-1.name '{name}'")
    app.send("do move-on-board square=3,3 target=hero-1")
    expect(phone.locator("#hero")).to_have_text(name)
    tap(phone, "Table")
    phone.locator("svg .friend").first.tap()
    expect(phone.locator("#pointed")).to_contain_text(name)
    assert phone.locator("img").count() == 0
    tap(phone, "Rules")
    phone.locator("#query").fill("stone door")
    expect(phone.locator("#rules li").first).to_contain_text("Stone Door")
