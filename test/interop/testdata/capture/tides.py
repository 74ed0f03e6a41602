"""A server on the official SDK, whose API has a setting for its address."""

import os
import uuid
from datetime import datetime

import httpx
from mcp.server.fastmcp import FastMCP

server = FastMCP("tides")
api = httpx.Client(base_url=os.environ["TIDES_URL"], headers={"X-Api-Key": os.environ["TIDES_KEY"]})


@server.tool()
def high_water(port: str) -> str:
    """Says when the tide is next high."""
    response = api.get("/tides", params={"port": port, "nonce": str(uuid.uuid4())})
    response.raise_for_status()
    return f"High water at {port}: {response.json()['high']}\nAsked at {datetime.now().isoformat()}"


server.run()
