import { ok } from "../../support/http.ts";

export const ids = {
  async notification(world) {
    await world.request;
    return (await ok(await world.seller, "listNotifications")).items[0].id;
  },
};

export const scenes = {
  async confirmNotificationEmail(world) {
    const sent = [];
    const EMAIL = { send: async (message) => sent.push(message) };
    await ok(await world.seller, "requestEmailVerification", {}, { settings: { EMAIL } });
    return { input: { token: /token=(\w+)/.exec(sent[0].text)[1] } };
  },
};
