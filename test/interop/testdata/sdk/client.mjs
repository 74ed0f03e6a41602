// Lists and calls minimax-bridge's tools with the official client, and prints what it saw as JSON.
import { createRequire } from "node:module";

const load = createRequire(`${process.env.SDK}/`);
const { Client } = load("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = load("@modelcontextprotocol/sdk/client/stdio.js");

const client = new Client({ name: "interop", version: "1" });
const seen = { errors: [], progress: [], results: {} };
client.onerror = (error) => seen.errors.push(String(error));
await client.connect(new StdioClientTransport({ command: "minimax-bridge", env: process.env }));
seen.tools = (await client.listTools()).tools.map((tool) => tool.name);

async function call(name, args) {
  const onprogress = ({ progress }) => seen.progress.push(progress);
  const result = await client.callTool({ name: `minimax_${name}`, arguments: args }, undefined, { onprogress });
  return (seen.results[name] = result.isError ? { error: result.content[0].text } : result.structuredContent);
}

await call("chat", { message: "Hi" });
await call("plan", { task: "Plan." });
await call("generate_code", { task: "One.", language: "python", filePath: "one.py" });
await call("web_search", { query: "go" });
await call("understand_image", { prompt: "?", imageSource: "data:image/png;base64,iVBORw0KGgoA" });
const { taskId } = await call("agent_task", { task: "Write.", workingDirectory: "." });
await call("task_changes", { taskId });
await call("tts", {});
await call("cost_report", {});
await client.close();
console.log(JSON.stringify(seen));
