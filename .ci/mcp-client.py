"""Has the official Python client complete a check over stdio and over streamable HTTP. Its argument is the launcher."""

import os
import subprocess
import sys

import anyio
import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

SILLOK, *OPTIONS = [sys.argv[1], "mcp", "--model", "fast", "--offline"]

# Fictional.
CHECK = {
    "claims": ["The Orrin mill grinds barley.", "The Orrin mill has 9 workers."],
    "sources": [{"id": "notice", "text": "The Orrin mill grinds barley. The Orrin mill has 4 workers."}],
    "wait_seconds": 0,
}


async def check(transport, name):
    async with Client(transport) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result
            return result.structured_content

        assert len((await client.list_tools()).tools) == 8
        status = await call("start_check", **CHECK)
        run = status["run"]
        while status["state"] in ("queued", "running"):
            status = await call("get_check", run=run)
        assert status["verdicts"] == {"supported": 1, "contradicted": 1}, status

        finding = (await call("list_findings", run=run))["findings"][0]
        assert "4 workers" in finding["untrusted"]["evidence"][0]["quote"], finding
        await call("respond", run=run, claim="c2", text="Five more began in June.")

        answer = await call("check_answer", contexts=[CHECK["sources"][0]["text"]], answer=" ".join(CHECK["claims"]))
        assert (answer["passed"], answer["score"]) == (False, 0.5), answer

        # Agents call tools side by side.
        async with anyio.create_task_group() as calls:
            for _ in range(30):
                calls.start_soon(lambda: call("get_check", run=run))
        print(f"{name}: run {run} is {status['state']}")


async def main():
    with anyio.fail_after(300):
        await check(stdio_client(StdioServerParameters(command=SILLOK, args=OPTIONS, env=dict(os.environ))), "stdio")

        with subprocess.Popen([SILLOK, *OPTIONS, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().strip()
                headers = dict([server.stdout.readline().strip().split(": ")])
                async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
                    await check(streamable_http_client(url, http_client=http), "streamable HTTP")
            finally:
                server.terminate()


anyio.run(main)
