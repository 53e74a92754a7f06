import { list } from "./list.ts";

/** Each currency, and the countries that use it. */
const COUNTRIES_BY_CURRENCY = `USD:US,PR,EC EUR:AT,BE,BG,CY,DE,EE,ES,FI,FR,GR,HR,IE,IT,LT,LU,LV,MC,MT,NL,PT,SI,SK
  GBP:GB CAD:CA AUD:AU NZD:NZ SGD:SG HKD:HK TWD:TW MXN:MX ARS:AR CLP:CL COP:CO PHP:PH NOK:NO SEK:SE DKK:DK ISK:IS
  CHF:CH,LI JPY:JP CNY:CN KRW:KR INR:IN PKR:PK LKR:LK BRL:BR PLN:PL CZK:CZ HUF:HU RON:RO TRY:TR ZAR:ZA AED:AE SAR:SA
  ILS:IL THB:TH MYR:MY IDR:ID VND:VN NGN:NG KES:KE EGP:EG UAH:UA RUB:RU KWD:KW QAR:QA`;

/** Codes that are also English words, or names of something else, after a number. */
const MISLEADING_CODES = ["TRY", "COP", "RUB"];

/** What a sign or name can mean. The shopper's own currency wins, and otherwise the first. */
const CURRENCIES_BY_NAME = `$,dollar,dollars,dollari,dólares,dolares,buck,bucks:USD,CAD,AUD,NZD,SGD,HKD,TWD,MXN,ARS,CLP,COP
  us$,us_dollars:USD c$,ca$,canadian_dollars:CAD a$,au$,australian_dollars:AUD nz$:NZD s$:SGD hk$:HKD r$,reais:BRL
  €,euro,euros:EUR £,quid,pounds,pounds_sterling,pfund:GBP,EGP ¥:JPY,CNY yen,円:JPY yuan,rmb,元:CNY ₩:KRW
  kr,kroner,krone,crowns:NOK,SEK,DKK,ISK,CZK kronor,krona:SEK,ISK franc,francs,franken,franchi:CHF ₹,rs,rupee,rupees:INR,PKR,LKR
  zł,zloty:PLN kč:CZK ₺,lira:TRY rand:ZAR dirhams:AED ₪,shekels:ILS ฿,baht:THB ringgit:MYR ₦,naira:NGN ₽,rubles:RUB
  peso,pesos:MXN,ARS,CLP,COP,PHP ₱:PHP`;

function table(text: string): Map<string, string[]> {
  return new Map(
    list(text).flatMap((row) => {
      const [keys = "", values = ""] = row.split(":");
      return keys.split(",").map((key) => [key, values.split(",")] as const);
    }),
  );
}

const COUNTRIES = [...table(COUNTRIES_BY_CURRENCY)];
const CODES = COUNTRIES.map(([code]) => code).filter((code) => !MISLEADING_CODES.includes(code));
const MEANINGS = new Map([
  ...table(CURRENCIES_BY_NAME),
  ...CODES.map((code): [string, string[]] => [code.toLowerCase(), [code]]),
]);

/** Longest first, for use as the alternatives of a pattern. */
export const CURRENCY_NAMES = [...MEANINGS.keys()].sort((left, right) => right.length - left.length);

export function currencyOfCountry(country: string | undefined): string | undefined {
  return COUNTRIES.find(([, countries]) => countries.includes(country ?? ""))?.[0];
}

/** What a sign or name means to someone who thinks in the `familiar` currencies. No name means the first of those. */
export function currencyMeant(name: string | undefined, familiar: readonly [string, ...string[]]): string {
  const meanings = MEANINGS.get(name?.toLowerCase() ?? "") ?? familiar;
  return familiar.find((code) => meanings.includes(code)) ?? meanings[0] ?? familiar[0];
}
