type Row<Rest extends unknown[]> = [
  brand: string,
  model: string,
  kind: string,
  price: `${number} ${string}` | null,
  country: string,
  condition: string,
  ...Rest,
];

// Every brand here is invented.
// biome-ignore format: a table, one offer to a line
const WATCHES: Row<[reference: string, year: number, diameter: number, movement: string, material: string, dial: string]>[] = [
  ["Orvane", "Tidewalker", "diver", "2450 USD", "US", "very_good", "OV-300.T1", 2021, 42, "automatic", "titanium", "black"],
  ["Orvane", "Tidewalker", "diver", "1890 USD", "GB", "good", "OV-300.S2", 2018, 42, "automatic", "steel", "blue"],
  ["Orvane", "Longitude", "GMT", "3200 USD", "CH", "unworn", "OV-410.T4", 2024, 40, "automatic", "titanium", "white"],
  ["Orvane", "Shoal", "diver", "640 USD", "AU", "new", "OV-120.Q1", 2025, 36, "quartz", "steel", "green"],
  ["Hälvig & Rohn", "Abendstern", "moon phase", "18400 USD", "DE", "very_good", "217.031", 2016, 38.5, "manual", "rose_gold", "silver"],
  ["Hälvig & Rohn", "Abendstern", "dress watch", "12900 EUR", "DE", "good", "211.026", 2012, 37, "manual", "white_gold", "grey"],
  ["Hälvig & Rohn", "Sternwarte", "tourbillon", null, "CH", "unworn", "790.025", 2023, 41, "manual", "platinum", "black"],
  ["Tessaly", "Circuit", "chronograph", "4750 USD", "IT", "very_good", "TS.72/CH.04", 2020, 41, "automatic", "steel", "white"],
  ["Tessaly", "Circuit", "chronograph", "5900 USD", "US", "new", "TS.72/CH.09", 2025, 43, "automatic", "titanium", "grey"],
  ["Tessaly", "Corsa 1968", "vintage chronograph", "2980 USD", "FR", "fair", "TS.68/V.01", 1968, 36, "manual", "steel", "black"],
  ["Kirisame", "Shizuku", "薄型時計 slim dress watch", "186000 JPY", "JP", "unworn", "KSD-014", 2024, 37, "manual", "steel", "white"],
  ["Kirisame", "Yamaji", "field watch", "420 USD", "JP", "new", "KSF-221", 2025, 38, "automatic", "titanium", "green"],
  ["Kirisame", "Yamaji", "field watch", "165 USD", "CA", "good", "KSF-105", 2019, 38, "quartz", "steel", "black"],
  ["Maison Éclune", "Petite Rive", "cocktail watch", "7300 USD", "FR", "very_good", "ME-26-OJ", 2015, 26, "quartz", "yellow_gold", "silver"],
  ["Maison Éclune", "Nocturne", "skeleton", null, "AE", "new", "ME-40-CN", 2025, 40, "automatic", "ceramic", "black"],
  ["Brackwell", "Aerodrome", "pilot's watch", "1150 GBP", "GB", "very_good", "BW/44/P", 2022, 44, "automatic", "bronze", "brown"],
  ["Brackwell", "Aerodrome", "pilot's watch", "980 USD", "NL", "good", "BW/39/P", 2017, 39, "automatic", "steel", "blue"],
  ["Brackwell", "Signalman", "railway watch for repair", "95 USD", "US", "poor", "BW/34/R", 1957, 34, "manual", "steel", "white"],
];

// biome-ignore format: a table, one offer to a line
const OTHERS: Row<[category: string, attributes: Record<string, string | number>]>[] = [
  ["Lumetra", "R6", "35 mm rangefinder camera", "780 USD", "DE", "good", "cameras", { lens: "40 mm f/2" }],
  ["Lumetra", "Field 85", "portrait lens", "430 USD", "US", "very_good", "cameras", { aperture: "f/1.8" }],
  ["Fennroad", "Drover", "titanium gravel bicycle", "2100 USD", "NL", "used", "bicycles", { frame_cm: 56 }],
  ["Quillon Audio", "Study 2", "open-back headphones", "189.5 USD", "CA", "refurbished", "electronics", { impedance_ohm: 80 }],
  ["Voltwick", "Trio", "65 W USB-C charger", "34.99 USD", "US", "new", "electronics", { ports: 3 }],
  ["Aldermoor", "Reading Chair", "oak armchair", "540 EUR", "DK", "used", "furniture", { upholstery: "wool" }],
];

function sample([brand, model, kind, price, country, condition]: Row<unknown[]>): object {
  const [amount, currency] = price?.split(" ") ?? [];
  return {
    title: `[Sample] ${brand} ${model} ${kind}`,
    description: "A sample offer. The brand is invented and nothing is for sale.",
    brand,
    model,
    condition,
    price: price && { amount, currency },
    location: { country },
  };
}

const watches = WATCHES.map((row) => {
  const [, , , , , condition, reference, year, diameter_mm, movement, case_material, dial_color] = row;
  const isComplete = ["new", "unworn", "very_good"].includes(condition);
  const attributes = {
    year,
    diameter_mm,
    movement,
    case_material,
    dial_color,
    box: isComplete,
    papers: isComplete,
  };
  return { ...sample(row), category: "watches", reference, attributes };
});

const others = OTHERS.map((row) => ({ ...sample(row), category: row[6], attributes: row[7] }));

export const SAMPLE_OFFERS = [...watches, ...others].map((offer, index) => ({
  sku: `sample-${index + 1}`,
  ...offer,
}));
