// A server whose tools reach out with Node's own clients.
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const tools = {
  fetch: ({ url }) => fetch(url, { headers: { "accept-encoding": "br, gzip, zstd" } }).then((answer) => answer.text()),
  listen: ({ port }) => text(connect(port, "127.0.0.1")),
};

const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: {}, serverInfo: { name: "f", version: "1" } }),
  "tools/list": () => ({ tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })) }),
  "tools/call": async (params) => {
    const text = await tools[params.name](params.arguments).catch((error) => (error.cause ?? error).code);
    return { content: [{ type: "text", text }] };
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) {
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result: await methods[method](params) }));
  }
}
