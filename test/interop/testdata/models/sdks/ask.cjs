// Usage: ask.cjs API MODEL whole|streamed
// Asks through the maker's own SDK, and prints what that made of the reply, in one shape for all.
const load = require('node:module').createRequire(`${process.env.PACKAGES}/`);
const [api, model, mode] = process.argv.slice(2);
const streamed = mode === 'streamed';
const apiKey = 'made-up', url = process.env.MODEL_URL, content = 'Hello?';

const openai = () => new (load('openai').OpenAI)({ apiKey, baseURL: `${url}/v1`, maxRetries: 0 });
const ofType = (items, type) => items.filter((item) => item.type === type);

const apis = {
  async chat() {
    const { completions } = openai().chat;
    const request = { model, messages: [{ role: 'user', content }] };
    const { choices: [choice], usage } = await (streamed
      ? completions.stream({ ...request, stream_options: { include_usage: true } }).finalChatCompletion()
      : completions.create(request));
    return {
      text: choice.message.content ?? '', finish: choice.finish_reason, input: usage.prompt_tokens,
      calls: (choice.message.tool_calls ?? []).map(({ function: f }) => [f.name, JSON.parse(f.arguments)]),
    };
  },

  async responses() {
    const { responses } = openai();
    const request = { model, input: content };
    const response = await (streamed ? responses.stream(request).finalResponse() : responses.create(request));
    return {
      text: response.output_text, finish: response.incomplete_details?.reason ?? response.status,
      thought: ofType(response.output, 'reasoning')[0]?.summary[0].text, input: response.usage.input_tokens,
      calls: ofType(response.output, 'function_call').map((call) => [call.name, JSON.parse(call.arguments)]),
    };
  },

  async messages() {
    const { messages } = new (load('@anthropic-ai/sdk').Anthropic)({ apiKey, baseURL: url, maxRetries: 0 });
    const request = { model, max_tokens: 1000, messages: [{ role: 'user', content }] };
    const { content: blocks, stop_reason, usage } =
      await (streamed ? messages.stream(request).finalMessage() : messages.create(request));
    return {
      text: ofType(blocks, 'text')[0]?.text ?? '', thought: ofType(blocks, 'thinking')[0]?.thinking, finish: stop_reason,
      input: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
      calls: ofType(blocks, 'tool_use').map((call) => [call.name, call.input]),
    };
  },

  async gemini() {
    const { models } = new (load('@google/genai').GoogleGenAI)({ apiKey, httpOptions: { baseUrl: url } });
    const request = { model, contents: content };
    const seen = { text: '', calls: [] };
    const chunks = streamed ? await models.generateContentStream(request) : [await models.generateContent(request)];
    for await (const chunk of chunks) {
      const [candidate] = chunk.candidates;
      seen.text += chunk.text ?? '';
      seen.calls.push(...(chunk.functionCalls ?? []).map((call) => [call.name, call.args]));
      seen.thought ??= candidate.content.parts.find((part) => part.thought)?.text;
      seen.finish = candidate.finishReason;
      seen.input = chunk.usageMetadata.promptTokenCount;
    }
    return seen;
  },
};

apis[api]().then((seen) => console.log(JSON.stringify(seen)));
