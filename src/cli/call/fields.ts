import { z } from "zod";
import type { Operation } from "../../core/operation.ts";
import { Failure } from "../failure.ts";

const SECRET = /(?:^|_)(?:secret|token|proof|password|api_key)$/;

type Schema = z.core.JSONSchema.JSONSchema;

export interface Field {
  readonly name: string;
  /** Without its dashes. */
  readonly flag: string;
  readonly isSecret: boolean;
  readonly isRequired: boolean;
  readonly description: string;
  /** The value of a flag, from each text that it was given. */
  read(texts: readonly string[]): unknown;
}

/** `taken` are the command's own flags. A field of the same name becomes `--field-NAME`. */
export function fieldsOf({ input }: Operation, taken: readonly string[]): Field[] {
  const root = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });

  function formsOf(schema: Schema | boolean | unknown[] | undefined): Schema[] {
    if (typeof schema !== "object" || Array.isArray(schema)) return [];
    if (schema.$ref) return formsOf(root.$defs?.[schema.$ref.replace("#/$defs/", "")]);
    return (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.flatMap(formsOf) ?? [schema];
  }

  return Object.entries(root.properties ?? {}).map(([name, schema]) => {
    const dashed = name.replaceAll("_", "-");
    const flag = taken.includes(dashed) ? `field-${dashed}` : dashed;
    const forms = formsOf(schema);
    const list = forms.find(({ type }) => type === "array");
    const choices = [...forms, ...formsOf(list?.items)].flatMap((form) => form.enum ?? []);
    const kind = choices.length > 0 ? choices.join(", ") : typesOf(forms).join(" or ");
    const meaning = typeof schema === "object" && schema.description;
    return {
      name,
      flag,
      isSecret: SECRET.test(name),
      isRequired: root.required?.includes(name) ?? false,
      description: [meaning, kind && `[${kind}]`].filter(Boolean).join(" "),
      read(texts: readonly string[]): unknown {
        const [first = ""] = texts;
        const whole = list && texts.length === 1 && parsed(first);
        if (list) return Array.isArray(whole) ? whole : texts.map((text) => typed(text, formsOf(list.items)));
        if (texts.length > 1) throw new Failure(`--${flag} takes one value.`);
        return typed(first, forms);
      },
    };
  });
}

function typesOf(forms: readonly Schema[]): string[] {
  return [...new Set(forms.flatMap(({ type }) => type ?? []))];
}

/** Text stays text wherever the field takes it, so that a SKU of `1042` is no number. */
function typed(text: string, forms: readonly Schema[]): unknown {
  return typesOf(forms).includes("string") ? text : parsed(text);
}

/** What is not JSON goes as it is, for the server to refuse by name. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
