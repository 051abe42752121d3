"""A class arriving: light clients that fetch what a browser does, change an input and check the reply."""

import json
import re
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

from tests.app.light import Channel, Reader
from tests.bench.measures import empty_cache, load, memory, wait_until_quiet

READERS, WITHIN = 30, 10


def download(url):
    request = urllib.request.Request(url, headers={"Accept-Encoding": "gzip"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=600) as reply:
        return reply.read()


def rulebook_reader(url, files):
    download(f"{url}/engines")
    reader = Reader(url)
    assert reader.start("engines") == 200
    for file in files:
        download(file)
    assert "45 energy" in reader.connect().ask("engine-doubling", inputs={"times": "4"})["status"]
    return reader


def voila_reader(url, files):
    kernel = re.search(rb'"kernelId": "(.*?)"', download(f"{url}/"))[1].decode()
    for file in files:
        download(file)
    channel = Channel(url, kernel)
    slider = next(
        model for model, each in channel.states().items() if each["state"].get("description") == "Doublings"
    )
    channel.send(
        "comm_msg",
        {"comm_id": slider, "data": {"method": "update", "state": {"value": 4}, "buffer_paths": []}},
    )
    channel.until(lambda data: "45 energy" in json.dumps(data))
    return channel


def arrive(browser, server, path, light_reader, files):
    """29 light readers spread over ten seconds, with one real browser in their midst. All stay to the end."""
    wait_until_quiet(server)
    start, peak, done = time.monotonic(), [0], threading.Event()

    def reader(number):
        arrival = number * WITHIN / (READERS - 1)
        time.sleep(max(0, start + arrival - time.monotonic()))
        held = light_reader(server.url, files)
        return arrival, time.monotonic() - start, held

    def watch_memory():
        while not done.wait(3):
            peak.append(memory(server))

    threading.Thread(target=watch_memory, daemon=True).start()
    with ThreadPoolExecutor(READERS) as pool, empty_cache(browser) as page:
        light = [pool.submit(reader, number) for number in range(READERS) if number != READERS // 2]
        time.sleep(max(0, start + WITHIN / 2 - time.monotonic()))
        arrival = time.monotonic() - start
        try:
            times = [(arrival, arrival + load(page, server.url + path, patience=240_000)["live"] / 1000)]
        except Exception as failure:
            times = []
            print(f"  the browser failed: {failure}")
        times += [each.result()[:2] for each in light if not each.exception()]
        done.set()
        peak.append(memory(server))
    for each in light:
        if each.exception():
            print(f"  a reader failed: {each.exception()!r}")
    return {
        "failed": READERS - len(times),
        "last": max(live for _, live in times),
        "wait": max(live - arrival for arrival, live in times),
        "peak": max(peak),
    }


def come_and_go(server):
    """Visits so far, processes and MB: after one class, and then as many more come and go."""

    def visit(_number):
        reader = rulebook_reader(server.url, [])
        reader.leave()
        reader.channel.socket.close()

    figures, visits = [], 0
    with ThreadPoolExecutor(4) as pool:
        for count in READERS, 270, 600, 300:
            visits += len(list(pool.map(visit, range(count))))
            time.sleep(3)  # for the last kernels to end, and the server to collect what they left
            figures.append((visits, len(server.family()), round(memory(server))))
    return figures
