// Takes files of unindexed vertices, as all positions, then all normals, then all UVs. Writes FILE.tangents for each.
const fs = require("fs");
const { generateTangents } = require("mikktspace");

for (const path of process.argv.slice(2)) {
  const floats = new Float32Array(new Uint8Array(fs.readFileSync(path)).buffer);
  const count = floats.length / 8;
  const tangents = generateTangents(floats.slice(0, 3 * count), floats.slice(3 * count, 6 * count), floats.slice(6 * count));
  fs.writeFileSync(path + ".tangents", tangents);
}
