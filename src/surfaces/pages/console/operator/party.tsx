import type { JSX } from "hono/jsx/jsx-runtime";
import { LinkIfAllowed } from "../../kit/listing.tsx";
import type { Output } from "../../visit.ts";

export function Party({ id, name }: { id: string; name: string }): JSX.Element {
  return (
    <LinkIfAllowed href={`/console/participants/${id}`} needs="getParticipant">
      {name}
    </LinkIfAllowed>
  );
}

export function Subject({ of }: { of: Output<"getInvestigation">["about"] }): JSX.Element {
  return (
    <span>
      {of.offer.title}, from <Party {...of.seller} /> to <Party {...of.buyer} />
    </span>
  );
}
