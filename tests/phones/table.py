"""A game with its server on 127.0.0.1, and phones that speak to it as the page does."""

import itertools
import shlex
from contextlib import asynccontextmanager

from aiohttp import ClientSession

from gm_assistant.engine.words import word
from gm_assistant.library.dispatch import run_line
from gm_assistant.phones.server import Server

_NUMBERS = itertools.count(1)


def run(file, *lines):
    """Any question gets its default."""
    for line in lines:
        assert run_line(file, line).error is None
        while question := file.session.view().question:
            run_line(file, shlex.join(["answer", word(question.default)]))
    return file


def under_way(library, scenario="heroquest/beyond-the-gate", *lines, **given):
    return run(library.new(scenario, given), "view", "next", *lines)


class Phone:
    def __init__(self, http, url):
        self.http = http
        self.url = url
        self.key = f"{next(_NUMBERS):032x}"
        self.version = ""
        self.seat = None
        self.table = None

    async def call(self, path, body=None):
        method = "GET" if body is None else "POST"
        async with self.http.request(method, f"{self.url}/{path}", json=body, headers={"Phone": self.key}) as response:
            assert response.status == 200
            answer = await response.json()
        self.version = answer["version"]
        self.seat = answer["seat"]
        self.table = answer["table"] or self.table
        return answer["outcome"]

    async def wait(self):
        await self.call(f"table?after={self.version}")

    async def sit(self, hero):
        return await self.call("seat", {"hero": hero})

    async def move(self, move, *answers, **instead):
        request = {"id": str(next(_NUMBERS)), "version": self.version, "hero": self.seat, "move": move}
        return await self.call("move", request | {"answers": answers} | instead)


class Table:
    def __init__(self, server, http):
        self.server = server
        self.lobby = server.lobby
        self.http = http
        self.url = server.urls[0]

    async def phone(self, hero=None):
        phone = Phone(self.http, self.url)
        await (phone.sit(hero) if hero else phone.call("table"))
        return phone

    def __getitem__(self, name):
        return self.lobby.file.session.view().values[name]


@asynccontextmanager
async def serving(file, port=0):
    server = Server(file, "127.0.0.1", port)
    await server.start()
    try:
        async with ClientSession() as http:
            yield Table(server, http)
    finally:
        await server.stop()
