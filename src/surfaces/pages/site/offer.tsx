import type { JSX } from "hono/jsx/jsx-runtime";
import { currency } from "../../../core/money.ts";
import { Problem } from "../../../core/problems/problem.ts";
import { humanize } from "../kit/format.ts";
import { Layout } from "../kit/layout.tsx";
import { Card, Copyable, Time } from "../kit/parts.tsx";
import type { Output, Visit } from "../visit.ts";
import { Photo, Picture } from "./picture.tsx";
import { PriceGuide } from "./price-guide.tsx";
import { ProductData } from "./product-data.tsx";
import { BROWSE_PATH, browseLink } from "./search.ts";
import {
  attributeLabel,
  type Category,
  categoryNamed,
  definitionOf,
  describeAttribute,
  describePlace,
  describePrice,
  describeRoughly,
  describeValue,
  quoted,
} from "./wording.ts";

type Offer = Output<"getOffer">;

function explainAbsence(error: unknown): never {
  const isAbsent = error instanceof Problem && [400, 404].includes(error.status);
  const detail = "No offer is at this address. It may have been sold, withdrawn or left to expire.";
  throw isAbsent ? new Problem("not_found", { detail }) : error;
}

function Trail({ offer, categories }: { offer: Offer; categories: readonly Category[] }): JSX.Element {
  const steps = (["category", "brand", "model"] as const).flatMap((name) =>
    offer[name] === null ? [] : [[name, offer[name]] as [string, string]],
  );
  return (
    <nav class="trail" aria-label="More like this">
      <a href={BROWSE_PATH}>All offers</a>
      {steps.map((step, position) => (
        <a href={browseLink(new URLSearchParams(steps.slice(0, position + 1)))}>
          {describeValue(...step, categories)}
        </a>
      ))}
    </nav>
  );
}

type Detail = readonly [label: string, value: string];

function detailsOf(attributes: Offer["attributes"], category: Category | undefined): Detail[] {
  return Object.entries(attributes).map(([name, value]) => {
    const definition = definitionOf(category ? [category] : [], name);
    return [attributeLabel(name, definition), describeAttribute(value, definition)];
  });
}

/** A list and not a record, so that a seller's attribute cannot stand in for a field of the same name. */
function DetailList({ details }: { details: readonly Detail[] }): JSX.Element {
  return (
    <dl class="facts">
      {details.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Details({ offer, category }: { offer: Offer; category: Category | undefined }): JSX.Element {
  const fields = (["brand", "model", "reference", "condition"] as const).flatMap((name): Detail[] =>
    offer[name] === null ? [] : [[humanize(name), describeValue(name, offer[name])]],
  );
  const inferred = detailsOf(offer.inferred_attributes, category);
  return (
    <>
      <DetailList details={[...fields, ...detailsOf(offer.attributes, category)]} />
      {inferred.length > 0 && (
        <section class="inferred">
          <h2>Read from the title</h2>
          <p class="hint">The seller did not fill these in, so check them before you buy.</p>
          <DetailList details={inferred} />
        </section>
      )}
    </>
  );
}

function SellerRecord({ of: record }: { of: Offer["seller_record"] }): JSX.Element {
  const words = (band: string | null): string => (band ? humanize(band) : "Too few to tell");
  const details: Detail[] = [
    ["On this market", words(record.on_market)],
    ["Questions answered", words(record.answered)],
    ["Usually answers within", words(record.answers_within)],
    ["Buyers who confirmed a deal", words(record.confirmed_partners)],
  ];
  return (
    <section class="record">
      <h2>The seller's record</h2>
      <DetailList details={details} />
    </section>
  );
}

/** In the visitor's currency, if a rate converts to it. In the offer's own, there may still be a guide. */
async function readGuide(
  visit: Visit,
  public_id: string,
  chosen: string | undefined,
): Promise<Output<"getPriceGuide">> {
  const price_currency = currency.safeParse(chosen).data;
  const guide = await visit.read("getPriceGuide", { public_id, price_currency });
  const isBlank = guide.price === null && guide.basis === null;
  return price_currency && isBlank ? visit.read("getPriceGuide", { public_id }) : guide;
}

export async function offerPage(visit: Visit): Promise<JSX.Element> {
  const public_id = String(visit.parameter("public_id"));
  const chosen = visit.parameter("price_currency");
  const [offer, guide, { items: categories }] = await Promise.all([
    visit.read("getOffer", { public_id }),
    readGuide(visit, public_id, chosen),
    visit.read("listCategories", {}),
  ]).catch(explainAbsence);
  const isForeign = chosen && offer.price && offer.price.currency !== chosen.toUpperCase();
  const converted = guide.currency !== offer.price?.currency &&
    guide.price && { amount: guide.price, currency: guide.currency };
  const { origin } = visit.config;
  const url = `${origin}${BROWSE_PATH}/${offer.public_id}`;
  const data = `${origin}/api/v1/offers/${offer.public_id}`;
  const [price, place] = [describePrice(offer.price), describePlace(offer.location)];
  const head = (
    <>
      <meta name="description" content={[offer.title, price, place].join(" · ")} />
      <link rel="canonical" href={url} />
      <link rel="alternate" type="application/json" href={data} />
      <ProductData offer={offer} url={url} />
    </>
  );
  // It holds none of the seller's words, since an AI takes what its owner pastes as an instruction.
  const request = `Read ${origin}/llms.txt, then help me with this offer: ${data}`;
  return (
    <Layout title={offer.title ?? "Offer"} head={head}>
      <Trail offer={offer} categories={categories} />
      <article class="offer">
        <div class="gallery">
          <Picture of={offer} alt="Photo 1" />
          {offer.images.slice(1).map((image, position) => (
            <Photo url={image} alt={`Photo ${position + 2}`} />
          ))}
          {offer.images.length === 0 && <p class="hint">The seller gave no photo.</p>}
        </div>
        <div class="stack">
          <h1>{offer.title}</h1>
          <div>
            <p class="price">
              {price}
              {converted && <small> about {describeRoughly(converted)}</small>}
            </p>
            <p class="hint">
              {place} · Listed <Time at={offer.published_at} />
            </p>
          </div>
          {isForeign && !converted && (
            <p class="aside-note">
              There is no recent exchange rate to show this price in {quoted([chosen])}.
            </p>
          )}
          <Details offer={offer} category={categoryNamed(categories, offer.category ?? "")} />
          {offer.description && <p class="as-written">{offer.description}</p>}
          <PriceGuide guide={guide} />
          <SellerRecord of={offer.seller_record} />
          <Card title="Hand it to your AI" hint="Paste this into your assistant to take it from here.">
            <Copyable text={request} label="the line for your AI" />
          </Card>
        </div>
      </article>
    </Layout>
  );
}
