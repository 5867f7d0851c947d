// Writes the bundles' types for `tsc` from their JSON Schemas, so that the two cannot differ.

import { mkdir, readdir, writeFile } from "node:fs/promises";
import { compileFromFile } from "json-schema-to-typescript";

const SUFFIX = ".bundle.schema.json";

await mkdir(".types_cache", { recursive: true });
for (const file of (await readdir("schemas")).filter((name) => name.endsWith(SUFFIX))) {
  const options = { additionalProperties: false, format: false };
  const types = await compileFromFile(`schemas/${file}`, options);
  await writeFile(`.types_cache/${file.replace(SUFFIX, ".d.ts")}`, types);
}
