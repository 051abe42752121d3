"""A room of light phones that wait for each slide, and all answer it within two seconds."""

import asyncio
import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from tornado.httpclient import AsyncHTTPClient

from tests.app.light_room import DOUBLING, Phone, Teacher, showing
from tests.bench.crowd import rulebook_reader
from tests.bench.measures import memory, wait_until_quiet

PHONES, WITHIN = 100, 1.8
GUESSES = ["45", "55", "176", "45", "44", "22", "45", "35", "40", "6 2/3"]
"""Three in ten are right."""
MOST_ROUNDS = 5


async def post(client, action, **message):
    """As `Client.post`, but a hundred can wait without a thread each."""
    body = json.dumps({"since": client.since, **message})
    address = f"{client.url}/api/rooms/{action}"
    response = await AsyncHTTPClient().fetch(address, method="POST", headers=client.headers, body=body)
    reply = json.loads(response.body)
    client.since = max(client.since, reply["version"])
    return reply


async def follow(phone, number, phase):
    """The time at which it has that slide."""
    while True:
        view = await post(phone, "view", code=phone.code, waits=True)
        if (view["place"], view["phase"]) == (f"Slide {number} of 5", phase):
            phone.question = view["question"]
            return time.monotonic()


async def answer(phone, place):
    """The time at which it sent its guess. Every fifth phone sends it twice."""
    await asyncio.sleep(WITHIN * place / (PHONES - 1))
    sent, guess = (
        time.monotonic(),
        {"code": phone.code, "question": phone.question, "text": GUESSES[place % 10]},
    )
    await asyncio.gather(*(post(phone, "guess", **guess) for _ in range(1 if place % 5 else 2)))
    return sent


async def count(teacher):
    """The time at which the teacher has heard of every phone's guess. That leaves out Plotly's drawing."""
    while True:
        tallies = (await post(teacher, "tally", key=teacher.key, waits=True))["tallies"]
        if tallies and tallies[-1]["answered"] >= PHONES:
            return time.monotonic()


async def move(teacher, phase, number, following):
    """Milliseconds until the last phone has it, and the tally that the teacher is given."""
    await asyncio.sleep(0.5)  # for every phone to be waiting
    teacher.moves += 1
    began, shown = time.monotonic(), showing(DOUBLING, phase, number)
    reply = await post(teacher, "show", key=teacher.key, showing=shown, tab="light", move=teacher.moves)
    return 1000 * (max(await following) - began), reply["tallies"][-1:]


async def one_question(server, teacher, phones, number):
    def following(phase):
        return asyncio.gather(*(follow(phone, number, phase) for phone in phones))

    slide, _ = await move(teacher, "posed", number, following("posed"))
    revealing = following("revealed")
    counted, *sent = await asyncio.gather(count(teacher), *map(answer, phones, range(PHONES)))
    held = memory(server)
    reveal, [tally] = await move(teacher, "revealed", number, revealing)
    return {
        "wrong": (tally["answered"], tally["right"]) != (PHONES, 3 * PHONES // 10),
        "sent": 1000 * (max(sent) - min(sent)),
        "count": 1000 * (counted - max(sent)),
        "slide": slide,
        "reveal": reveal,
        "memory": held,
    }


def measure(server, runs):
    wait_until_quiet(server)
    idle, teacher = memory(server), Teacher(server.url).open(DOUBLING, number=0)
    phones = [Phone(server.url, teacher.code) for _ in range(PHONES)]

    async def lesson():
        AsyncHTTPClient(max_clients=4 * PHONES)
        numbers = range(1, min(runs, MOST_ROUNDS) + 1)
        return [await one_question(server, teacher, phones, number) for number in numbers]

    # Playwright has an event loop of its own on this thread.
    with ThreadPoolExecutor(1) as thread:
        rounds = thread.submit(asyncio.run, lesson()).result()
    return {
        name: statistics.median(each[name] for each in rounds) for name in ("count", "slide", "reveal")
    } | {
        "wrong": sum(each["wrong"] for each in rounds),
        "sent": max(each["sent"] for each in rounds),
        "slowest count": max(each["count"] for each in rounds),
        "growth": max(each["memory"] for each in rounds) - idle,
    }


def one_live_page(server):
    """MB, as the mean of three."""
    wait_until_quiet(server)
    before = memory(server)
    readers = [rulebook_reader(server.url, []) for _ in range(3)]
    return (memory(server) - before) / len(readers)
