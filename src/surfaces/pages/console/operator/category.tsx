import type { AttributeDefinition } from "../../../../market/categories/definition.ts";
import { Form } from "../../kit/form.tsx";
import { Card, Facts, Heading, Table, Time } from "../../kit/parts.tsx";
import { browseLink } from "../../site/search.ts";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { DEFINITION_FIELDS, IndexStatus } from "./categories.tsx";
import { idIn } from "./parameters.ts";

const TYPES = { number: "Number", choice: "Choice", boolean: "Yes or no" };

function listed(words: readonly string[] = []): string | undefined {
  return words.length > 0 ? [...new Set(words)].join(", ") : undefined;
}

function valuesOf(definition: AttributeDefinition, learned: readonly string[] = []): string {
  if (definition.type === "boolean") return listed(definition.words) ?? "Its name";
  if (definition.type === "choice")
    return (
      listed([...(definition.values ?? []), ...Object.values(definition.aliases ?? {}), ...learned]) ?? "Any"
    );
  const { min = 0, max, unit } = definition;
  return [`From ${min}`, max !== undefined && `to ${max}`, unit].filter(Boolean).join(" ");
}

export async function category(visit: Visit): Promise<View> {
  const defined = await visit.read("getCategory", { slug: idIn(visit) });
  const { slug, name, version, learned_values } = defined;
  const learned = new Map(Object.entries(learned_values));
  const words = {
    "Other names": listed(defined.aliases),
    Synonyms: listed(Object.entries(defined.synonyms).map((pair) => pair.join(" = "))),
    Brands: listed(defined.brands),
    "Protected names": listed(defined.names),
    Parts: listed(defined.parts),
  };
  const content = (
    <>
      <Heading title={name}>
        <a href={browseLink(new URLSearchParams({ category: slug }))}>Browse its offers</a>
      </Heading>
      {defined.is_reindexing && (
        <p class="notice wait" role="status">
          <span>
            Its offers are being reindexed. Search answers meanwhile, though a filter may miss some.{" "}
            <a href={visit.link({})}>Check again</a>
          </span>
        </p>
      )}
      <Card title="Definition">
        <Facts
          of={{
            Slug: <code>{slug}</code>,
            Index: <IndexStatus of={defined} />,
            "Needed to publish": listed(defined.requires),
            Changed: <Time at={defined.updated_at} />,
          }}
        />
        <Form
          operation="setCategory"
          fixed={{ slug }}
          fields={DEFINITION_FIELDS}
          initial={defined}
          version={version}
          folded="Change the definition"
          action="Save and reindex"
        />
      </Card>
      <Card title="Attributes" hint="Each is a filter of search, and is read from titles and requests.">
        <Table
          rows={Object.entries(defined.attributes)}
          columns={{
            Name: ([attribute]) => <code class="identifier">{attribute}</code>,
            Type: ([, { type }]) => <span class="badge">{TYPES[type]}</span>,
            Recognises: ([attribute, definition]) => valuesOf(definition, learned.get(attribute)),
          }}
          whenEmpty="None yet."
        />
      </Card>
      {Object.values(words).some(Boolean) && (
        <Card title="Words">
          <Facts of={words} kind="stack" />
        </Card>
      )}
    </>
  );
  return { title: name, content };
}
