// Does what client.sh does, with fetch.
try {
  const self = await (await fetch(process.argv[2])).text();
  console.log(await (await fetch(self, { method: "DELETE" })).text());
} catch (error) {
  console.log("swallowed", error);
}
