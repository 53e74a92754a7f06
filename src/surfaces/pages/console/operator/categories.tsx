import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

export type Category = Output<"getCategory">;

/** Every field of a definition, since saving replaces it whole. */
export const DEFINITION_FIELDS = {
  name: {},
  aliases: { label: "Other names", hint: "One a line, such as: bikes" },
  attributes: {
    hint: 'JSON, such as {"frame_size": {"type": "number", "unit": "cm"}, "frame_material": {"type": "choice", "aliases": {"alu": "aluminum"}}, "electric": {"type": "boolean"}}',
  },
  synonyms: { hint: "What buyers type, and what it stands for. One a line, such as: mtb = mountain" },
  requires: { label: "Needed to publish", hint: "Beyond what every offer needs" },
  brands: { hint: "Makers that are known as such even while none is listed. One a line." },
  names: {
    label: "Protected names",
    hint: "Their words are not read as attributes. One a line, such as: Black Bay",
  },
  parts: { hint: "A value before one is about the part, not the whole. One a line, such as: bezel" },
};

export function IndexStatus({ of }: { of: Category }): JSX.Element {
  return of.is_reindexing ? <Badge status="reindexing" /> : <Badge status="completed">Up to date</Badge>;
}

export async function categories(visit: Visit): Promise<View> {
  const { items } = await visit.read("listCategories", {});
  const content = (
    <>
      <Heading
        title="Categories"
        lead="A definition gives a category its filters, and the words that search understands in it. Sellers may also list in a category that has none."
      />
      <Listing
        title="Defined"
        page={{ items, next_cursor: null }}
        columns={{
          Name: ({ slug, name }) => <a href={`/console/categories/${encodeURIComponent(slug)}`}>{name}</a>,
          Slug: ({ slug }) => <code>{slug}</code>,
          Attributes: ({ attributes }) => String(Object.keys(attributes).length),
          Index: (category) => <IndexStatus of={category} />,
          Changed: ({ updated_at }) => <Time at={updated_at} />,
        }}
        whenEmpty="None yet."
      >
        <Form
          operation="setCategory"
          fields={{ slug: { hint: "As sellers give it, such as: bicycles" }, ...DEFINITION_FIELDS }}
          version={0}
          folded="Define a category"
          action="Define"
          next="/console/categories/{slug}"
        />
      </Listing>
    </>
  );
  return { title: "Categories", content };
}
