"""What eight phones cost a key, and how soon they hear of it: `python -m benchmarks.phones`."""

import argparse
import asyncio
import multiprocessing
import re
import shutil
import sys
import time
from multiprocessing.queues import Queue
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from aiohttp import ClientSession

from . import games
from .terminal import Terminal

MOST_RATIO = 1.2
MOST_DELAY_S = 0.5
LIVE_PHONES = 7
KEYS = " u"
"""The next turn, and its undoing. Each changes what the phones show."""
BETWEEN_WAITS_S = 0.1
"""As on the page."""


async def _live_phone(url: str, heard: "Queue[float]") -> None:
    version = ""
    async with ClientSession() as http:
        while True:
            async with http.get(f"{url}/table?after={version}") as response:
                answer = await response.json()
            if answer["table"]:
                heard.put(time.monotonic())
            version = answer["version"]
            await asyncio.sleep(BETWEEN_WAITS_S)


async def _stalled_phone(url: str) -> None:
    """It asks for more than its socket holds, and reads none of it."""
    at = urlsplit(url)
    _, writer = await asyncio.open_connection(at.hostname, at.port, limit=1)
    while True:
        writer.write(f"GET {at.path}/table HTTP/1.1\r\nHost: {at.netloc}\r\n\r\n".encode())
        await asyncio.sleep(BETWEEN_WAITS_S)


def _phones(url: str, heard: "Queue[float]") -> None:
    async def together() -> None:
        await asyncio.gather(_stalled_phone(url), *(_live_phone(url, heard) for _ in range(LIVE_PHONES)))

    asyncio.run(together())


def _measure(home: Path, presses: int) -> tuple[list[float], list[float], list[float]]:
    """The keys without phones, those with, and how long each change took to reach the last phone."""
    save = games.heroquest(home)
    copy = shutil.copy(save, home / "with-phones.toml")
    serving = ("--phones", "--host", "127.0.0.1", "--port", "0")
    with (
        Terminal(home, "gm_assistant", "open", str(save)) as alone,
        Terminal(home, "gm_assistant", "open", str(copy), *serving) as watched,
    ):
        alone.first_frame("Undo")
        watched.first_frame("http://")
        url = re.findall(r"http://\S+", watched.screen.text)[0]
        watched.press("\r")
        heard: Queue[float] = multiprocessing.Queue()
        phones = multiprocessing.Process(target=_phones, args=(url, heard), daemon=True)
        phones.start()
        for _ in range(LIVE_PHONES):
            heard.get()
        without, beside, delays = [], [], []
        for press in range(presses):
            key = KEYS[press % len(KEYS)]
            without.append(alone.press(key))
            sent = time.monotonic()
            beside.append(watched.press(key))
            delays.append(max(heard.get(timeout=20) for _ in range(LIVE_PHONES)) - sent)
        phones.kill()
    return without, beside, delays


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=200)
    presses = parser.parse_args().presses
    with TemporaryDirectory() as folder:
        without, beside, delays = _measure(Path(folder), presses)
    slow = [quantiles(each, n=20, method="inclusive")[-1] for each in (without, beside)]
    ratios = median(beside) / median(without), slow[1] / slow[0]
    print(f"{presses} presses. Targets: a key at most {MOST_RATIO}× its cost alone, and news within {MOST_DELAY_S} s.")
    print(f"No phones     median {median(without) * 1000:5.1f} ms  p95 {slow[0] * 1000:5.1f} ms")
    print(f"Eight phones  median {median(beside) * 1000:5.1f} ms  p95 {slow[1] * 1000:5.1f} ms")
    print(f"That is {ratios[0]:.2f}× at the median, and {ratios[1]:.2f}× at the 95th percentile.")
    print(f"The last phone hears in {median(delays) * 1000:.0f} ms, and at worst in {max(delays) * 1000:.0f} ms.")
    return int(max(ratios) > MOST_RATIO or max(delays) > MOST_DELAY_S)


if __name__ == "__main__":
    sys.exit(main())
