import { expectTypeOf } from "vitest";
import type { Input, Item, ListingId, OperationId, Output, Souk } from "../../../src/client/index.ts";

declare const souk: Souk;

expectTypeOf<string>().not.toExtend<OperationId>();
expectTypeOf<"getAnything">().not.toExtend<OperationId>();
expectTypeOf<"listAnythings">().not.toExtend<OperationId>();
expectTypeOf<"getMe">().not.toExtend<ListingId>();
expectTypeOf<{ [Id in ListingId]: [Item<Id>] extends [never] ? Id : never }[ListingId]>().toBeNever();

expectTypeOf<Input<"getOffer">>().toEqualTypeOf<{ public_id: string }>();
expectTypeOf<{ id: string; body: number }>().not.toExtend<Input<"sendMessage">>();
expectTypeOf<["listMessages"]>().not.toExtend<Parameters<typeof souk.all<"listMessages">>>();

expectTypeOf((await souk.call("getMe")).role).toEqualTypeOf<"seller" | "buyer">();
expectTypeOf<Output<"getMe">>().not.toHaveProperty("api_key");
expectTypeOf((await souk.call("rotateKey")).api_key).toEqualTypeOf<string>();
expectTypeOf((await souk.call("rotateKey", {}, { dryRun: true })).api_key).toEqualTypeOf<
  string | undefined
>();
expectTypeOf<Item<"subscribeIntents">["receipt_id"]>().toEqualTypeOf<string>();
expectTypeOf<Item<"listEvents">["sequence"]>().toEqualTypeOf<number>();
