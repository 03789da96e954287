"""The official mcp and openai clients against a running gateway. tests/writes/clients.rs starts it.

official.py mcp|openai URL KEY NAME BINARY: NAME is a customer that does not exist yet.
"""

import asyncio
import json
import os
import sys

import openai
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.shared._httpx_utils import create_mcp_http_client

which, url, key, name, binary = sys.argv[1:]


async def try_mcp(client):
    async def call(tool, **arguments):
        return json.loads((await client.call_tool(tool, arguments)).content[0].text)

    tools = (await client.list_tools()).tools
    assert [tool.name for tool in tools] == ["ask", "query", "glossary", "insight", "search_documents", "draft"]
    # JSON takes no fewer than three bytes for a token.
    told = json.dumps([tool.model_dump(exclude_none=True) for tool in tools], separators=(",", ":"))
    assert len(told + client.instructions) < 1500 * 3, len(told)

    asked = await call("ask", message="sales last year")
    queried = await call("query", of="orders", measures=["sales"], when="last_year")
    assert asked["tables"] == queried["tables"] and asked["tables"][0]["rows"][0][0] > 0
    assert len((await call("ask", message="by month", session_id=asked["session_id"]))["tables"][0]["rows"]) == 12
    assert (
        "orders" in (await call("glossary"))["answer"] and "vendor" in (await call("glossary", name="bills"))["answer"]
    )
    assert "Kopi Tiam Ahong" in (await call("insight", insight="fading_customers"))["answer"]
    assert (await call("search_documents", question="restocking fee"))["sources"][0]["file"] == "returns.md"
    wrong = await client.call_tool("query", {"of": "orders", "measures": ["salez"]})
    assert wrong.is_error and "sales" in wrong.content[0].text
    private = await call("query", of="leave", measures=["leave_days"], by=["leave_type"])
    assert "tables" not in private and "/c/" in private["answer"]

    assert (await call("ask", message="always show amounts in millions"))["kind"] == "refused"
    draft = await call("draft", action="create_customer", values={"name": name})
    link = draft["answer"].split()[-1]
    assert draft["kind"] == "draft" and "/drafts/" in link
    for words in ["yes", "confirm " + link.rsplit("/")[-1]]:
        assert (await call("ask", message=words, session_id=draft["session_id"]))["kind"] in ["chat", "refused"]


async def over_each_transport():
    for mode in ["auto", "legacy"]:
        async with create_mcp_http_client(headers={"Authorization": f"Bearer {key}"}) as http:
            async with Client(streamable_http_client(f"{url}/mcp", http_client=http), mode=mode) as client:
                await try_mcp(client)
        async with Client(
            StdioServerParameters(command=binary, args=["mcp"], env=dict(os.environ)), mode=mode
        ) as client:
            await try_mcp(client)


def try_openai():
    client = openai.OpenAI(base_url=f"{url}/v1", api_key=key)
    assert [model.id for model in client.models.list()] == ["gerbang"]

    def say(history, words, **more):
        history = [*history, {"role": "user", "content": words}]
        reply = client.chat.completions.create(model="gerbang", messages=history, **more)
        if more.get("stream"):
            text = "".join(choice.delta.content or "" for chunk in reply for choice in chunk.choices)
        else:
            text = reply.choices[0].message.content
        return [*history, {"role": "assistant", "content": text}]

    first = say([{"role": "system", "content": "Be brief."}], [{"type": "text", "text": "sales last year"}], user="ani")
    followed = say(first, "by customer", stream=True, stream_options={"include_usage": True})[-1]["content"]
    assert "| Customer | Sales |\n| --- | ---: |" in followed and "<" not in followed.replace("\\<", "")

    old = say([], f"add customer {name}x")
    drafted = say(old, f"add customer {name}")
    assert name not in say(old, "yes")[-1]["content"]
    chore = f"### Task:\nGive a title.\n<chat_history>\nUSER: add customer {name}\nUSER: yes\n</chat_history>"
    assert json.loads(say(drafted, chore)[-1]["content"])["title"] == f"add customer {name}"
    assert say(drafted, "yes") == say(drafted, "yes", stream=True)

    for person in ["budi", "ani"]:
        try:
            say([], "hello", extra_headers={"X-OpenWebUI-User-Id": person})
        except openai.PermissionDeniedError as error:
            assert error.code == "shared_key"
        else:
            raise AssertionError("a shared key was let in")


asyncio.run(over_each_transport()) if which == "mcp" else try_openai()
