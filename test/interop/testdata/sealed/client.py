"""Does what client.sh does, with the library that the first argument names."""
import asyncio
import sys


async def with_httpx(url):
    import httpx

    return httpx.delete(httpx.get(url).text).text


async def with_aiohttp(url):
    import aiohttp

    async with aiohttp.ClientSession() as session:
        found = await session.get(url)
        deleted = await session.delete(await found.text())
        return await deleted.text()


client = {"httpx": with_httpx, "aiohttp": with_aiohttp}[sys.argv[1]]
try:
    print(asyncio.run(client(sys.argv[2])))
except Exception as error:
    print("swallowed", repr(error))
