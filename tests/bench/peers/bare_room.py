"""The least that could serve the benchmark's room: Tornado's long poll, with no slides, charts or limits."""

import asyncio
import json
import sys

from tornado.locks import Condition
from tornado.web import Application, RequestHandler

room = {"version": 1, "moved": 1, "number": 0, "phase": ""}
guesses, moved, changed = {}, Condition(), Condition()


class Room(RequestHandler):
    async def post(self, action):
        message = json.loads(self.request.body)
        if action in ("open", "show", "guess"):
            room["version"] += 1
            changed.notify_all()
        if action in ("open", "show"):
            room.update(message["showing"], moved=room["version"])
            moved.notify_all()
        elif action == "guess":
            guesses.setdefault(room["number"], {})[self.get_cookie("rulebook-reader")] = message["text"]
        elif action == "view" and message["since"] == room["moved"]:
            await moved.wait()
        elif action == "tally" and message["since"] == room["version"]:
            await changed.wait()
        given = list(guesses.get(room["number"], {}).values())
        tally = {"number": room["number"], "answered": len(given), "right": given.count("45")}
        view = {"question": "one", "place": f"Slide {room['number']} of 5", "phase": room["phase"]}
        version = room["moved" if action in ("view", "guess") else "version"]
        self.write({"version": version, "code": "BCDFG", "tallies": [tally], **view})


async def main():
    Application([(r"/api/rooms/(\w+)", Room)]).listen(int(sys.argv[1]), "127.0.0.1")
    await asyncio.Event().wait()


asyncio.run(main())
