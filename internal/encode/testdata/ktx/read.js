// Prints what ktx-parse finds in each file named, as a JSON list. The bytes of a level are in base64.
import fs from "node:fs";
import { read } from "ktx-parse";

const textures = process.argv.slice(2).map((file) => {
  const texture = read(new Uint8Array(fs.readFileSync(file)));
  return { ...texture, levels: texture.levels.map((level) => Buffer.from(level.levelData).toString("base64")) };
});
console.log(JSON.stringify(textures));
