// Node ignores HTTPS_PROXY, so this sends each TLS connection to the proxy's own TLS port.
// The server name is set apart from the address, so the certificate is still checked against it.
const { Socket } = require("node:net");

const connect = Socket.prototype.connect;
Socket.prototype.connect = function (options, ...rest) {
  if (this.encrypted && options?.port) {
    options = { ...options, host: "127.0.0.1", port: Number(process.env.RETAKE_TLS_PORT), lookup: undefined };
  }
  return connect.call(this, options, ...rest);
};
