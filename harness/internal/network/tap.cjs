// Node ignores the proxy variables, so during a capture this leads each connection through the tap.
// The tap connects first, and lends a port. If it does not, the connection is made as it would have been.
"use strict";
const { Socket } = require("node:net");

const tap = { host: "127.0.0.1", port: Number(process.env.RETAKE_TAP) };
const connect = Socket.prototype.connect;

// With one of these the caller has chosen its own way to the host, or whom to trust there.
const particular = ["path", "lookup", "localAddress", "localPort", "ca", "cert", "pfx", "secureContext"];

// Returns the options and the callback, from any of the forms that connect takes.
function gather(args) {
  if (Array.isArray(args[0])) {
    return args[0]; // net.connect has done so
  }
  const callback = args.find((arg) => typeof arg === "function");
  if (typeof args[0] === "object" && args[0] !== null) {
    return [args[0], callback];
  }
  return [{ port: args[0], host: typeof args[1] === "string" ? args[1] : undefined }, callback];
}

function borrowPort(host, port, then) {
  let answer = "";
  const asker = connect.call(new Socket(), tap);
  asker.on("data", (data) => (answer += data));
  asker.on("error", () => {});
  asker.on("close", () => then(Number(answer)));
  asker.write(`LEND ${host.includes(":") ? `[${host}]` : host}:${port}\r\n\r\n`);
}

Socket.prototype.connect = function (...args) {
  const [options, callback] = gather(args);
  const port = Number(options.port);
  const host = String(options.host || "localhost");
  const isTap = host === tap.host && port === tap.port;
  if (!tap.port || !(port > 0) || isTap || this.destroyed || particular.some((name) => options[name])) {
    return connect.apply(this, args);
  }
  this.connecting = true; // so that writes wait
  borrowPort(host, port, (lent) => {
    if (this.destroyed) {
      return;
    }
    try {
      connect.call(this, lent ? { ...options, host: tap.host, port: lent } : options, callback);
    } catch (error) {
      this.destroy(error);
    }
  });
  return this;
};
