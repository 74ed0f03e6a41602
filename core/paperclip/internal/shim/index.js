// Written by `minimax-bridge paperclip install`. It hands each of Paperclip's calls to that
// program: the context on stdin, the log on stderr, the result on stdout, a cancellation as a signal.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";

const here = new URL(".", import.meta.url);
const graceMs = 45_000;

export function createServerAdapter() {
  const { command, adapter } = JSON.parse(readFileSync(new URL("adapter.json", here), "utf8"));

  function call(hook, input = {}, { onLog, signal } = {}) {
    return new Promise((resolve, reject) => {
      const child = spawn(command[0], [...command.slice(1), hook], { cwd: here, windowsHide: true });
      let result = "";
      let tail = "";
      let logged = Promise.resolve();
      const stop = () => {
        child.kill("SIGTERM");
        setTimeout(() => child.kill("SIGKILL"), graceMs).unref();
      };
      signal?.addEventListener("abort", stop, { once: true });
      child.stdout.setEncoding("utf8").on("data", (text) => (result += text));
      child.stderr.setEncoding("utf8").on("data", (text) => {
        tail = (tail + text).slice(-1000);
        logged = logged.then(() => onLog?.("stdout", text)).catch(() => {});
      });
      child.on("error", (error) => reject(new Error(`${error.message}; run "minimax-bridge paperclip install" again`)));
      child.on("close", async (code, killer) => {
        signal?.removeEventListener("abort", stop);
        await logged;
        try {
          resolve(JSON.parse(result));
        } catch {
          reject(new Error(`minimax-bridge ended with ${killer ?? `status ${code}`} and no result: ${tail.trim()}`));
        }
      });
      child.stdin.on("error", () => {}).end(JSON.stringify(input));
    });
  }

  return {
    ...adapter,
    async execute(ctx) {
      await ctx.onCancellationReady?.();
      const { runId, authToken, config, context, runtime, signal } = ctx;
      return call("execute", { runId, authToken, config, context, runtime, cancelled: signal?.aborted }, ctx);
    },
    testEnvironment: ({ config }) => call("test", { config }),
    getConfigSchema: () => call("form"),
    listModels: () => call("models"),
    listSkills: ({ config }) => call("skills", { config }),
    syncSkills: ({ config }, desiredSkills) => call("skills", { config: { ...config, paperclipSkillSync: { desiredSkills } } }),
  };
}
