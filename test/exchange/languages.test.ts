import { describe, expect, it, vi } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { newApp } from "../support/exchange.ts";
import { ok } from "../support/http.ts";

const publisher = (await newApp(await newAdministrator(), "publisher")).test;
const destination_url = "https://store.example/";

function session({ settings } = {}) {
  const options = { settings: { RATE_LIMITS: "off", ...settings } };
  const session_id = crypto.randomUUID();
  return {
    submit: (fields) => ok(publisher, "submitIntent", { session_id, country: "US", ...fields }, options),
    hand: (fields) => ok(publisher, "reportHandoff", { session_id, destination_url, ...fields }, options),
  };
}

const asTask = (text) => ({ task: { category: text, summary: text } });

describe("with no model", () => {
  it.each([
    "Ich brauche Stützstrümpfe",
    "Windeln für Erwachsene",
    "Gehhilfen",
    "zapatos mujer",
    "I need Schlaftabletten",
    "des béquilles pour enfant",
    "J'ai besoin d'un laptop",
    "zapatillas para correr",
    "Cerco pannoloni",
    "fraldas geriátricas",
    "ik zoek een laptop",
    "szukam butów",
    "купить ходунки",
    "老眼鏡",
    "성인용 기저귀",
    "A warm coat for the winter, ideally in wool and not too long. Ich habe Rheuma.",
  ])("suppresses %s, and says what to do", async (text) => {
    for (const fields of [{ message: text }, asTask(text)]) {
      const answer = await session().submit(fields);
      expect(answer).toMatchObject({ status: "suppressed", reason: "unsupported_language" });
      expect(answer.hint).toContain("English");
    }
  });

  it.each([
    "Fjällräven backpack",
    "A. Lange & Söhne Saxonia",
    "crème brûlée torch set",
    "eau de toilette",
    "dia de los muertos decor",
    "die cut machine",
    "la roche posay sunscreen",
    "hemnes",
    "100 µF capacitor, 8 Ω",
  ])("takes %s for English", async (text) => {
    for (const fields of [{ message: text }, asTask(text)])
      expect((await session().submit(fields)).status).toBe("accepted");
  });

  it("doubts an unknown word under another language's locale", async () => {
    const statusOf = async (message, locale) => (await session().submit({ message, locale })).status;
    expect(await statusOf("Windeln", "de-DE")).toBe("suppressed");
    expect(await statusOf("running shoes by Plodder", "de-DE")).toBe("accepted");
  });

  it("withdraws the session, for a fact or a handoff's product too", async () => {
    const facts = [{ attribute: "use_case", value: "nach der Entbindung", strength: "required" }];
    const suppressing = [
      ({ submit }) => submit({ task: { category: "Pillow", summary: "A soft pillow to sit on", facts } }),
      ({ hand }) => hand({ product: { title: "Sitzring für die Zeit nach der Geburt" } }),
    ];
    for (const suppress of suppressing) {
      const shopper = session();
      await shopper.submit({ message: "a soft pillow" });
      expect((await suppress(shopper)).reason).toBe("unsupported_language");
      await expect(shopper.hand()).rejects.toThrow(/no_active_intent/);
    }
  });
});

describe("with a model", () => {
  const settings = { EXTRACTOR_URL: "http://127.0.0.1:9/v1", EXTRACTOR_MODEL: "small" };

  function modelSays(content) {
    const choices = [{ message: { content: JSON.stringify(content) } }];
    return vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json({ choices }));
  }

  it("suppresses what the model finds sensitive, or puts into sensitive English", async () => {
    for (const said of [{ sensitive_class: "health" }, { task: { category: "Walking frame" } }]) {
      modelSays(said);
      for (const fields of [{ message: "Ich suche einen Gehbock" }, asTask("Ich suche einen Gehbock")])
        expect(await session({ settings }).submit(fields)).toMatchObject({ sensitive_class: "health" });
    }
  });

  it("shares a task that the model cleared, without the details that it saw", async () => {
    modelSays({ sensitive_class: null, personal_details: ["Wiebke"], task: { category: "Rain jacket" } });
    const { submit, hand } = session({ settings });
    await submit({ task: { category: "Regenjacke", summary: "Ich suche eine Regenjacke. Wiebke" } });
    expect((await hand()).receiver_preview.shopping_context.summary).toBe("Ich suche eine Regenjacke.");
  });

  it("suppresses text that the model neither judged nor translated", async () => {
    modelSays({ task: { category: "Gehhilfen" } });
    expect((await session({ settings }).submit({ message: "Ich suche Gehhilfen" })).reason).toBe(
      "unsupported_language",
    );
  });

  it("does not ask about a task in English", async () => {
    const asked = modelSays({ sensitive_class: "health" });
    expect((await session({ settings }).submit(asTask("Rain jacket"))).status).toBe("accepted");
    expect(asked).not.toHaveBeenCalled();
  });
});
