// Prints the C# types of every message, from the JSON Schemas of the Rust types.

import { schemaOf } from "./native.js";

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {string | string[]} [type]
 * @property {string} [format]
 * @property {string} [const]
 * @property {string[]} [enum]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema} [additionalProperties]
 * @property {string[]} [required]
 */

const ANYTHING = "JToken";
const KEYWORDS = new Set("base default do event fixed in lock object out params string".split(" "));
/** A seed is too long for a float, and Json.NET reads and writes Base64 itself. */
const ALIASES = new Map([
  ["Seed", "string"],
  ["Bytes", "byte[]"],
]);

const [request, reply] = [schemaOf("request"), schemaOf("reply")];
// A type that travels both ways is as lenient as a request may be.
const definitions = /** @type {Record<string, Schema>} */ ({
  ...reply.definitions,
  ...request.definitions,
});

/** @param {string} name */
const pascal = (name) => name.replace(/(?:^|[-_])(\w)/g, (_, letter) => letter.toUpperCase());
/** @param {Schema} schema */
const nameOf = (schema) => schema.$ref?.split("/").at(-1) ?? "";
/** @param {Schema} schema */
const choices = (schema) => (schema.oneOf ?? schema.anyOf ?? []).filter((it) => it.type !== "null");
/** @param {Schema} schema */
const mayBeNull = ({ type, anyOf }) =>
  [type].flat().includes("null") || anyOf?.some((it) => it.type === "null");

/**
 * Its values, if it is an enum.
 * @param {Schema} schema
 * @returns {Schema[] | undefined}
 */
function valuesOf(schema) {
  const values = schema.enum?.map((word) => ({ const: word })) ?? schema.oneOf;
  return values?.every((it) => it.const) ? values : undefined;
}

/**
 * Each form that it can take, if they are all objects.
 * @param {Schema} schema
 * @returns {Schema[] | undefined}
 */
function formsOf(schema) {
  const own = { properties: schema.properties, required: schema.required };
  const forms = choices(schema).map((it) => (it.properties ? it : (definitions[nameOf(it)] ?? it)));
  if (forms.length === 0) return schema.properties && [schema];
  if (!forms.every((it) => it.properties)) return undefined;
  return forms.map((form) => ({
    properties: { ...own.properties, ...form.properties },
    required: [...(own.required ?? []), ...(form.required ?? [])],
  }));
}

/**
 * @param {Schema} schema
 * @returns {string}
 */
function typeOf(schema) {
  const [name, [only, ...others]] = [nameOf(schema), choices(schema)];
  const named = definitions[name];
  if (named) return ALIASES.get(name) ?? (valuesOf(named) || formsOf(named) ? name : typeOf(named));
  if (only) return others.length === 0 ? typeOf(only) : ANYTHING;
  switch ([schema.type].flat()[0]) {
    case "string":
      return "string";
    case "boolean":
      return "bool";
    case "number":
      return "double";
    case "integer":
      return ["uint32", "int64", "uint64"].includes(schema.format ?? "") ? "long" : "int";
    case "array":
      return `${typeOf(schema.items ?? {})}[]`;
    case "object": {
      const value = schema.additionalProperties || Object.values(schema.properties ?? {})[0];
      return `Dictionary<string, ${typeOf(value ?? {})}>`;
    }
    default:
      return ANYTHING;
  }
}

/** @param {string | undefined} description */
function summary(description) {
  const text = description?.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return text ? [`/// <summary>${text.replace(/\[(`[^`]*`)\](\([^)]*\))?/g, "$1")}</summary>`] : [];
}

/**
 * The fields of all the forms together. One that some form lacks can be null.
 * @param {Schema[]} forms
 */
function fields(forms) {
  const keys = new Set(forms.flatMap((form) => Object.keys(form.properties ?? {})));
  return [...keys].flatMap((key) => {
    const uses = forms.flatMap((form) => form.properties?.[key] ?? []);
    const [first = ANYTHING, ...others] = new Set(uses.map(typeOf));
    const type = others.length === 0 ? first : ANYTHING;
    const isValue =
      ["bool", "int", "long", "double"].includes(type) || valuesOf(definitions[type] ?? {});
    const isSure = forms.every((form) => form.required?.includes(key)) && !uses.some(mayBeNull);
    const words = uses.flatMap((use) => use.const ?? []);
    const about =
      words.length > 0
        ? `One of: ${words.join(", ")}.`
        : uses.find((it) => it.description)?.description;
    return [
      ...summary(about),
      `public ${type}${isValue && !isSure ? "?" : ""} ${KEYWORDS.has(key) ? "@" : ""}${key};`,
    ];
  });
}

/** @type {(head: string[], body: string[]) => string[]} */
const block = (head, body) => [...head, "{", ...body.map((line) => line && `    ${line}`), "}", ""];
/** @type {(about: string | undefined, head: string, body: string[]) => string[]} */
const type = (about, head, body) =>
  block([...summary(about), "[Serializable, Preserve]", `public ${head}`], body);

/** @param {[string, Schema]} definition */
function declaration([name, schema]) {
  const [values, forms] = [valuesOf(schema), formsOf(schema)];
  if (!values) return forms ? type(schema.description, `sealed class ${name}`, fields(forms)) : [];
  const members = values.flatMap(({ const: word = "", description }) => [
    ...summary(description),
    `[EnumMember(Value = "${word}")] ${pascal(word)},`,
  ]);
  return block([...summary(schema.description), `public enum ${name}`], members);
}

/**
 * A class for each `do`, and one that they all derive from.
 * @param {Schema} call
 */
function requests({ description, properties, oneOf = [] }) {
  const verbOf = (/** @type {Schema} */ form) => form.properties?.do?.const ?? "";
  const base = [
    "public readonly string @do;",
    ...fields([{ properties }]),
    "protected Request(string verb) { @do = verb; }",
  ];
  const derived = [...new Set(oneOf.map(verbOf))].flatMap((verb) => {
    const [name, forms] = [`${pascal(verb)}Request`, oneOf.filter((form) => verbOf(form) === verb)];
    const own = forms.map(({ properties: { do: _, ...properties } = {}, required }) => ({
      properties,
      required,
    }));
    const about = forms.map((form) => form.description).join(" ");
    return type(about, `sealed class ${name} : Request`, [
      ...fields(own),
      `public ${name}() : base("${verb}") { }`,
    ]);
  });
  return [...type(description, "abstract class Request", base), ...derived];
}

const declarations = [
  ...requests(request.schema),
  ...Object.entries({ Reply: reply.schema, ...definitions }).flatMap(declaration),
];
const libraries = [
  "System",
  "System.Collections.Generic",
  "System.Runtime.Serialization",
  "Newtonsoft.Json.Linq",
];
const head = [
  "// Generated from the engine's JSON Schemas by web/tools/csharp.js.",
  "",
  ...libraries.map((library) => `using ${library};`),
  "",
  "namespace Puzzlewright.Protocol",
];
process.stdout.write(block(head, declarations.slice(0, -1)).join("\n"));
