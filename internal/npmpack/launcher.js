#!/usr/bin/env node
// Runs this package's program, which npm has installed in a package for the platform.
"use strict";
const { spawn } = require("node:child_process");
const path = require("node:path");
const { name, version, programs } = require("./package.json");

const platform = `${process.platform}-${process.arch}`;

function folderOf(program) {
  try {
    return path.join(path.dirname(require.resolve(`${program}-${platform}/package.json`)), "bin");
  } catch {
    return undefined;
  }
}

const folder = folderOf(name);
if (!folder) {
  console.error(`${name}: its program for this platform is missing; install ${name}-${platform}-${version}.tgz too`);
  process.exit(1);
}
const program = path.join(folder, process.platform === "win32" ? `${name}.exe` : name);
const args = process.argv.slice(2);

// The programs start each other, and need no launcher for that.
process.env.PATH = [...programs.map(folderOf), process.env.PATH].filter(Boolean).join(path.delimiter);

if (process.execve && process.platform !== "win32") {
  process.execve(program, [name, ...args], process.env); // Node 22.15 and later leave no process behind
}
const child = spawn(program, args, { stdio: "inherit", argv0: name });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => child.kill(signal));
}
child.on("error", (error) => {
  console.error(`${name}: ${error.message}`);
  process.exit(1);
});
child.on("exit", (status, signal) => process.exit(status ?? 128 + require("node:os").constants.signals[signal]));
