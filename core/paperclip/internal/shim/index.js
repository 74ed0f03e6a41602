// Written by `minimax-bridge paperclip install`. It hands each of Paperclip's calls to that program: the context on
// stdin, the log on stderr, the result on stdout. During a run stdin stays open, for "cancel", and closes at shutdown.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const here = new URL(".", import.meta.url);
const graceMs = 45_000;
const shutdownGraceMs = 10_000;

// Paperclip puts an issue on hold if its run is still going at shutdown. So while there are runs, the signals that
// stop the server wait until those have stopped and are recorded.
const runs = new Set();
const heldHandlers = new Map();
let shutdown = new AbortController();

function holdSignals() {
  for (const name of ["SIGTERM", "SIGINT"]) {
    const handlers = process.rawListeners(name);
    process.on(name, stopRuns);
    handlers.forEach((handler) => process.off(name, handler));
    heldHandlers.set(name, handlers);
  }
}

function releaseSignals() {
  for (const [name, handlers] of heldHandlers) {
    handlers.forEach((handler) => process.on(name, handler));
    process.off(name, stopRuns);
  }
  heldHandlers.clear();
}

async function stopRuns(name) {
  if (shutdown.signal.aborted) return;
  shutdown.abort();
  for (const deadline = Date.now() + shutdownGraceMs; runs.size > 0 && Date.now() < deadline; ) await sleep(50);
  releaseSignals();
  shutdown = new AbortController();
  process.kill(process.pid, name);
}

async function untilRecorded({ runId, authToken }) {
  const url = `${process.env.PAPERCLIP_API_URL?.replace(/(\/api)?\/*$/, "")}/api/heartbeat-runs/${runId}`;
  const headers = { authorization: `Bearer ${authToken}` };
  const signal = AbortSignal.timeout(shutdownGraceMs);
  const readRun = async () => (await fetch(url, { headers, signal, redirect: "error" })).json();
  while ((await readRun()).status === "running") await sleep(50);
}

async function track(ctx, start) {
  if (heldHandlers.size === 0) holdSignals();
  runs.add(ctx);
  try {
    return await start();
  } finally {
    const recorded = shutdown.signal.aborted ? untilRecorded(ctx) : Promise.resolve();
    recorded.catch(() => {}).then(() => {
      runs.delete(ctx);
      if (runs.size === 0 && !shutdown.signal.aborted) releaseSignals();
    });
  }
}

// when calls act once signal has fired, and returns the function that stops waiting.
function when(signal, act) {
  if (signal?.aborted) act();
  signal?.addEventListener("abort", act, { once: true });
  return () => signal?.removeEventListener("abort", act);
}

export function createServerAdapter() {
  const { command, adapter } = JSON.parse(readFileSync(new URL("adapter.json", here), "utf8"));

  function call(hook, input = {}, { onLog, signal } = {}) {
    return new Promise((resolve, reject) => {
      const child = spawn(command[0], [...command.slice(1), hook], { cwd: here, windowsHide: true });
      let result = "";
      let tail = "";
      let logged = Promise.resolve();
      child.stdin.on("error", () => {}).write(`${JSON.stringify(input)}\n`);
      if (!input.stdinStaysOpen) child.stdin.end();
      const waits = [
        when(shutdown.signal, () => child.stdin.end()),
        when(signal, () => {
          child.stdin.write('"cancel"\n');
          setTimeout(() => child.kill("SIGKILL"), graceMs).unref();
        }),
      ];
      child.stdout.setEncoding("utf8").on("data", (text) => (result += text));
      child.stderr.setEncoding("utf8").on("data", (text) => {
        tail = (tail + text).slice(-1000);
        logged = logged.then(() => onLog?.("stdout", text)).catch(() => {});
      });
      child.on("error", (error) => reject(new Error(`${error.message}; run "minimax-bridge paperclip install" again`)));
      child.on("close", async (code, killer) => {
        waits.forEach((stopWaiting) => stopWaiting());
        await logged;
        try {
          resolve(JSON.parse(result));
        } catch {
          reject(new Error(`minimax-bridge ended with ${killer ?? `status ${code}`} and no result: ${tail.trim()}`));
        }
      });
    });
  }

  async function execute(ctx) {
    const { runId, authToken, config, context, runtime, signal } = ctx;
    await ctx.onCancellationReady?.();
    await ctx.onMeta?.({
      adapterType: adapter.type,
      command: command[0],
      commandArgs: command.slice(1),
      cwd: context?.paperclipWorkspace?.cwd,
    });
    ctx.onDispatch?.();
    const input = {
      runId, authToken, config, context, runtime,
      cancelled: signal?.aborted,
      stdinStaysOpen: true,
      remote: ctx.executionTarget?.kind === "remote",
      mcpServers: ctx.runtimeMcp?.getServers(),
    };
    return call("execute", input, ctx);
  }

  return {
    ...adapter,
    execute: (ctx) => track(ctx, () => execute(ctx)),
    testEnvironment: ({ config }) => call("test", { config }),
    getConfigSchema: () => call("form"),
    listModels: () => call("models"),
    listSkills: ({ config }) => call("skills", { config }),
    syncSkills: ({ config }, desiredSkills) =>
      call("skills", { config: { ...config, paperclipSkillSync: { desiredSkills } } }),
  };
}
