import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../core/problems/problem.ts";
import { humanize } from "../kit/format.ts";
import { Layout } from "../kit/layout.tsx";
import { Card, Copyable, Time } from "../kit/parts.tsx";
import type { Output, Visit } from "../visit.ts";
import { Photo, Picture } from "./picture.tsx";
import { ProductData } from "./product-data.tsx";
import { BROWSE_PATH, browseLink } from "./search.ts";
import { describePlace, describePrice, describeValue } from "./wording.ts";

type Offer = Output<"getOffer">;

function explainAbsence(error: unknown): never {
  const isAbsent = error instanceof Problem && [400, 404].includes(error.status);
  const detail = "No offer is at this address. It may have been sold, withdrawn or left to expire.";
  throw isAbsent ? new Problem("not_found", { detail }) : error;
}

function Trail({ offer }: { offer: Offer }): JSX.Element {
  const steps = (["category", "brand", "model"] as const).flatMap((name) =>
    offer[name] === null ? [] : [[name, offer[name]] as [string, string]],
  );
  return (
    <nav class="trail" aria-label="More like this">
      <a href={BROWSE_PATH}>All offers</a>
      {steps.map((step, position) => (
        <a href={browseLink(new URLSearchParams(steps.slice(0, position + 1)))}>{describeValue(...step)}</a>
      ))}
    </nav>
  );
}

/** A list and not a record, so that a seller's attribute cannot stand in for a field of the same name. */
function Details({ offer }: { offer: Offer }): JSX.Element {
  const { brand, model, reference, condition, attributes } = offer;
  const details = [...Object.entries({ brand, model, reference, condition }), ...Object.entries(attributes)];
  return (
    <dl class="facts">
      {details.map(
        ([name, value]) =>
          value !== null && (
            <div>
              <dt>{humanize(name)}</dt>
              <dd>{describeValue(name, value)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export async function offerPage(visit: Visit): Promise<JSX.Element> {
  const public_id = String(visit.parameter("public_id"));
  const offer = await visit.read("getOffer", { public_id }).catch(explainAbsence);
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
      <Trail offer={offer} />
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
            <p class="price">{price}</p>
            <p class="hint">
              {place} · Listed <Time at={offer.published_at} />
            </p>
          </div>
          <Details offer={offer} />
          {offer.description && <p class="as-written">{offer.description}</p>}
          <Card title="Hand it to your AI" hint="Paste this into your assistant to take it from here.">
            <Copyable text={request} label="the line for your AI" />
          </Card>
        </div>
      </article>
    </Layout>
  );
}
