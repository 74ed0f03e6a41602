env:
  SERVER: $PACKAGES/node_modules/@modelcontextprotocol/server-everything/dist/index.js
  PORT: 3001
