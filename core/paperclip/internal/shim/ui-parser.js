// Written by `minimax-bridge paperclip install`. Paperclip's pages run it to make cards of a run's log.
// They parse each line on its own, in any order.
const unfold = (text) => text.replaceAll(" ⏎ ", "\n");
const failedCommand = /^Exit code (?!0\b)/;

function parseArguments(text) {
  const input = {};
  for (const [, name, quoted] of text.matchAll(/ ([^\s=]*)=("(?:[^"\\]|\\.)*")/g)) {
    try {
      input[name] = unfold(JSON.parse(quoted));
    } catch {
      input[name] = quoted; // Paperclip has masked a part of it
    }
  }
  return input;
}

const forms = [
  [/^Turn 1 of \d+, (.*)$/, (model) => ({ kind: "init", model, sessionId: "" })],
  [/^Turn \d+ of /, () => null],
  [/^thinks: (.*)$/, (text) => ({ kind: "thinking", text: unfold(text) })],
  [/^says: (.*)$/, (text) => ({ kind: "assistant", text: unfold(text) })],
  [/^calls: (\S*)(.*) \[#(\d+)\]$/, (name, rest, toolUseId) => (
    { kind: "tool_call", name, input: parseArguments(rest), toolUseId }
  )],
  [/^(gets|error): (.*) \[#(\d+)\]$/, (label, text, toolUseId) => (
    { kind: "tool_result", content: unfold(text), isError: label === "error" || failedCommand.test(text), toolUseId }
  )],
  [/^((?:Warning|Failed): .*)$/, (text) => ({ kind: "stderr", text })],
];

exports.parseStdoutLine = (line, ts) => {
  for (const [form, toEntry] of forms) {
    const match = line.trim().match(form);
    if (match) {
      const entry = toEntry(...match.slice(1));
      return entry ? [{ ...entry, ts }] : [];
    }
  }
  return [{ kind: "system", text: line, ts }];
};
