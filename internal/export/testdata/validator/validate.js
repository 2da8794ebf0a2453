// Runs the Khronos validator on each file named, and prints its errors as JSON: a list for each file.
const fs = require("fs");
const path = require("path");
const validator = require("gltf-validator");

async function errorsOf(file) {
  const report = await validator.validateBytes(fs.readFileSync(file), {
    maxIssues: 0,
    externalResourceFunction: async (uri) => fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri))),
  });
  return report.issues.messages.filter((message) => message.severity === 0);
}

async function main() {
  const lists = [];
  for (const file of process.argv.slice(2)) {
    lists.push(await errorsOf(file));
  }
  console.log(JSON.stringify(lists));
}

main();
