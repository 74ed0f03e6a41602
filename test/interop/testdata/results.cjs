// Usage: results.cjs PUPPET CASES
// Has the puppet return each result to the official client, and prints the names of those that it threw on.
const load = require('node:module').createRequire(`${process.env.SDK}/`);
const { Client } = load('@modelcontextprotocol/sdk/client/index.js');
const { StdioClientTransport } = load('@modelcontextprotocol/sdk/client/stdio.js');

async function main(command, file) {
  const thrown = [];
  for (const { name, result, outputSchema } of JSON.parse(require('node:fs').readFileSync(file))) {
    const env = { TOOLS: JSON.stringify([{ name: 'do', inputSchema: { type: 'object' }, outputSchema }]) };
    const client = new Client({ name: 'judge', version: '1' });
    await client.connect(new StdioClientTransport({ command, env }));
    try {
      await client.listTools();
      await client.callTool({ name: 'do', arguments: { result } });
    } catch {
      thrown.push(name);
    }
    await client.close();
  }
  console.log(JSON.stringify(thrown));
}

console.warn = () => {}; // of formats that it does not know
main(...process.argv.slice(2));
