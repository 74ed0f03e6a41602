// A server on the official SDK, with no setting for the host that it calls.
const load = require("node:module").createRequire(`${process.env.PACKAGES}/`);
const { McpServer } = load("@modelcontextprotocol/sdk/server/mcp.js");
const { StdioServerTransport } = load("@modelcontextprotocol/sdk/server/stdio.js");

const server = new McpServer({ name: "tides", version: "1" });
server.registerTool("tide", {}, async () => {
  const response = await fetch("https://api.tides.test/v1/next?port=Brest", { headers: { authorization: `Bearer ${process.env.TIDES_KEY}` } });
  return { content: [{ type: "text", text: await response.text() }] };
});
server.connect(new StdioServerTransport());
