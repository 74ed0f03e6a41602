// A one-tool MCP server on the official SDK: the subject that both harnesses are timed on.
const load = require("node:module").createRequire(`${process.env.SDK}/`);
const { McpServer } = load("@modelcontextprotocol/sdk/server/mcp.js");
const { StdioServerTransport } = load("@modelcontextprotocol/sdk/server/stdio.js");
const { z } = load("zod");

const server = new McpServer({ name: "echo", version: "1" });
server.registerTool("echo", { inputSchema: { text: z.string() } }, ({ text }) => ({ content: [{ type: "text", text }] }));
server.connect(new StdioServerTransport());
