// Writes dist/protocol.d.ts from the JSON Schemas of the Rust types.

import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { schemaOf } from "./native.js";

/**
 * The compiler takes a schema with no type for an object, and follows an older draft, in which a
 * reference hides whatever stands beside it.
 * @param {string} _key
 * @param {Record<string, unknown> | null} node
 */
function spellOut(_key, node) {
  const isAnything = typeof node?.description === "string" && Object.keys(node).length === 1;
  if (isAnything) return { ...node, tsType: "unknown" };
  if (typeof node?.$ref !== "string") return node;
  const { $ref, description, default: _, ...rest } = node;
  return { description, allOf: [{ $ref }, ...("properties" in rest ? [rest] : [])] };
}

const [request, reply] = [schemaOf("request"), schemaOf("reply")];
// Only a request that asks for another `view` gets no scene, and other callers should not have to check.
/** @type {{ PuzzleView: { required: string[] } }} */ (reply.definitions).PuzzleView.required.push(
  "scene",
);
const both = {
  description: "Any message, either way.",
  anyOf: [{ $ref: "#/$defs/Request" }, { $ref: "#/$defs/Reply" }],
  $defs: {
    ...reply.definitions,
    // A type that travels both ways is as lenient as a request may be.
    ...request.definitions,
    Request: { ...request.schema, title: "Request" },
    Reply: reply.schema,
  },
};
const types = await compile(JSON.parse(JSON.stringify(both), spellOut), "Message", {
  additionalProperties: false,
  bannerComment: "// Generated from the engine's JSON Schemas by tools/protocol.js.",
});
const dist = new URL("../dist/", import.meta.url);
mkdirSync(dist, { recursive: true });
writeFileSync(new URL("protocol.d.ts", dist), types);
