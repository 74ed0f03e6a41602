// Reads a JSON array of cases from a file, and prints what genai-prices makes of each: a cost in dollars.
const load = require('node:module').createRequire(`${process.env.PACKAGES}/`);
const { calcPrice, extractUsage, findProvider } = load('@pydantic/genai-prices');

const [file, date] = process.argv.slice(2);
const costs = JSON.parse(require('node:fs').readFileSync(file)).map(({ providerId, flavor, model, reply }) => {
  const { usage } = extractUsage(findProvider({ providerId }), JSON.parse(reply), flavor);
  return calcPrice(usage, model, { providerId, timestamp: new Date(date) }).total_price;
});
console.log(JSON.stringify(costs));
