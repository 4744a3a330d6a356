import asyncio
import sys

from president_client import Connection, Dropped
from president_protocol.messages import Auto, Leave, Update, Welcome


async def main(url: str) -> None:
    async with Connection(url, "Ada") as table:
        async for message in table:
            match message:
                case Welcome():
                    await table.send(Auto(on=True))
                case Dropped():
                    print("Reconnecting...")
                case Update(view=view) if view.phase == "over" and view.seat is not None:
                    print("Ada is", view.titles[view.seat])
                    await table.send(Leave())
                    return


asyncio.run(main(sys.argv[1]))
