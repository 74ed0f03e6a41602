// Node ignores the proxy variables, so where the network is not sealed this decides where each
// connection goes. TLS keeps the server's name apart from its address, so that is still checked.
"use strict";
const { appendFileSync } = require("node:fs");
const { Socket } = require("node:net");

const settings = JSON.parse(process.env.RETAKE_INTERCEPTION ?? "null");

// Spells a host and port as the lists in the settings do.
function endpoint(host, port) {
  const name = String(host || "localhost").toLowerCase().replace(/\.$/, "");
  if (/^(127\.0\.0\.1|0\.0\.0\.0|::1?|(.*\.)?localhost)$/.test(name)) {
    return `127.0.0.1:${port}`;
  }
  return name.includes(":") ? `[${name}]:${port}` : `${name}:${port}`;
}

function reroute(options) {
  if (options.path || !options.port) {
    return options;
  }
  const target = endpoint(options.host, Number(options.port));
  if (settings.upstreams?.includes(target)) {
    return { ...options, host: "127.0.0.1", port: settings.port, lookup: undefined };
  }
  if (target.startsWith("127.0.0.1:") || settings.allowed?.includes(target)) {
    return options;
  }
  appendFileSync(settings.refusals, `${target}\n`);
  const refusal = Object.assign(new Error(`retake: ${target} is not in retake.yaml`), { code: "ECONNREFUSED" });
  // The host must be a name, or there is no lookup to fail.
  return { ...options, host: "refused.invalid", lookup: (...args) => process.nextTick(args.at(-1), refusal) };
}

const connect = Socket.prototype.connect;
Socket.prototype.connect = function (first, ...rest) {
  if (!settings) {
    return connect.call(this, first, ...rest);
  }
  if (Array.isArray(first)) {
    first[0] = reroute(first[0]); // net.connect has gathered its arguments
    return connect.call(this, first, ...rest);
  }
  if (typeof first === "object" && first !== null) {
    return connect.call(this, reroute(first), ...rest);
  }
  if (Number(first) > 0) {
    const host = typeof rest[0] === "string" ? rest.shift() : undefined;
    return connect.call(this, reroute({ port: first, host }), ...rest);
  }
  return connect.call(this, first, ...rest);
};
