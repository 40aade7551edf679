"""The baseline: an aiohttp server that echoes each move to its room, as one ready-made frame."""

import asyncio
import sys
from collections import Counter, defaultdict
from pathlib import Path

import uvloop
from aiohttp import WSMsgType, web

rooms, revisions = defaultdict(set), Counter()


async def echo(request):
    socket, room = web.WebSocketResponse(compress=False), request.query["room"]
    await socket.prepare(request)
    rooms[room].add(socket)
    try:
        async for message in socket:
            if '"open"' in message.data:
                await socket.send_frame(frame_for(room), WSMsgType.TEXT)
            elif '"move"' in message.data:
                revisions[room] += 1
                frame = frame_for(room)
                for each in [*rooms[room]]:
                    await each.send_frame(frame, WSMsgType.TEXT)
    finally:
        rooms[room].remove(socket)
    return socket


def frame_for(room):
    return SAMPLE.replace(b'"revision":0', b'"revision":%d' % revisions[room], 1)


async def serve(host, port):
    application = web.Application()
    application.router.add_get("/socket", echo)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, host, int(port), backlog=1024).start()
    print("Listening", flush=True)
    await asyncio.Future()


if __name__ == "__main__":
    SAMPLE = Path(sys.argv[1]).read_bytes()
    uvloop.run(serve(*sys.argv[2].split(":")))
