import { describe, expect, it } from "vitest";
import { draftsOf, listed } from "./import-support.ts";

const photo = (name) => `https://shop.example/${name}.jpg`;
const codesOf = ({ problems }) => problems.map(({ code }) => code);

const SHOPS = {
  Squarespace: {
    lines: [
      "Product ID [Non Editable],Title,SKU,Option Value 1,Price,Sale Price,On Sale,Stock,Categories,Visible,Hosted Image URLs",
      `1,Kite,K,,70,1,No,Unlimited,"/toys/kites, /gifts",Yes,${photo(1)} ${photo(2)}`,
      "2,Ball,B1,Red,20,15,Yes,2,,Yes,",
      ",,B2,Blue,22,0,No,0,,,",
      "3,Top,T1,Oak,9,0,No,2,,No,",
      ",,T2,Ash,9,0,No,2,,,",
    ],
    offers: [
      "Kite, 70.00",
      "Ball - Red, 15.00",
      "Ball - Blue, 22.00, off",
      "Top - Oak, 9.00, off",
      "Top - Ash, 9.00, off",
    ],
    first: { category: "kites", images: [photo(1), photo(2)] },
  },
  Wix: {
    lines: [
      "handleId,fieldType,name,productImageUrl,price,surcharge,visible,discountMode,discountValue,inventory,productOptionDescription1",
      "a,Product,Vase,0f_1~mv2.png,80.0,,true,AMOUNT,12.5,InStock,",
      "b,Product,Urn,,30.0,,false,PERCENT,0.0,InStock,",
      "c,Product,Jar,,30.0,,true,PERCENT,0.0,OutOfStock,",
      "d,Product,Cup,,20.0,,true,PERCENT,25.0,InStock,#fff:White;#000:Black",
      "d,Variant,,,,-2.0,true,,,0,#fff:White",
      "d,Variant,,,,4.0,true,,,,#000:Black",
      "e,Product,Pot,,10.0,,true,PERCENT,0.0,InStock,S;M;L",
      "e,Variant,,,,3.0,true,,,InStock,L",
    ],
    offers: [
      "Vase, 67.50",
      "Urn, 30.00, off",
      "Jar, 30.00, off",
      "Cup - White, 13.50, off",
      "Cup - Black, 18.00",
      "Pot, 10.00",
      "Pot - L, 13.00",
    ],
    first: { images: ["https://static.wixstatic.com/media/0f_1~mv2.png"] },
  },
  "Wix's newer catalog": {
    lines: [
      "handle,fieldType,name,visible,media,price,strikethroughPrice,inventory,productOptionChoices1",
      "a,PRODUCT,Cup,true,,20,,,S;L",
      "a,VARIANT,,true,,18,25,IN_STOCK,S",
      "a,VARIANT,,true,,24,,OUT_OF_STOCK,L",
      `a,MEDIA,,,${photo(1)},,,,`,
    ],
    offers: ["Cup - S, 18.00", "Cup - L, 24.00, off"],
    first: { images: [photo(1)] },
  },
  Magento: {
    lines: [
      "sku,store_view_code,product_type,categories,name,product_online,visibility,price,special_price,special_price_from_date,special_price_to_date,qty,is_in_stock,configurable_variations",
      'A,,simple,"Root/Shed,Root/Shed/Saws",Saw,1,Catalog,40,5,1/2/19,3/4/19,3,1,',
      "A,de,simple,,Säge,,,,,,,,,",
      "B,,simple,,Awl,2,Catalog,6,,,,3,1,",
      "C,,simple,,Axe,1,Catalog,50,45,1/2/19,,3,0,",
      "D,,bundle,,Kit,1,Search,90,80,,,0,1,",
      "E,,simple,,Spare,1,Not Visible Individually,2,,,,3,1,",
      "F-S,,simple,,Glove S,1,Not Visible Individually,8,,,,3,1,",
      'F,,configurable,,Glove,1,"Catalog, Search",8,,,,0,1,"sku=F-S,size=S"',
    ],
    offers: [
      "Saw, 40.00",
      "Awl, 6.00, off",
      "Axe, 45.00, off",
      "Kit, 72.00",
      "Spare, 2.00, off",
      "Glove S, 8.00",
    ],
    first: { category: "saws" },
  },
  BigCommerce: {
    lines: [
      "Item Type,Product ID,Product Name,Product Type,Product Code/SKU,Price,Sale Price,Allow Purchases?,Product Visible?,Track Inventory,Current Stock Level,Product Image File - 1,Product Condition",
      `Product,7,Quill,P,Q,4,0,Y,Y,by product,0,${photo(1)},Used`,
      "Product,8,Seal,P,S,5,0,Y,N,none,0,,",
      "Product,9,Nib,P,N,3,2,Y,Y,none,0,,",
      "Product,10,Ink,P,I,6,0,Y,Y,by option,0,,",
      '  SKU,1,"[RB]Size=Big,[CS]Color=Red:#f00",,I-1,,,,,,4,,',
      "  SKU,2,[RB]Size=Tiny,,I-2,,,,,,0,,",
      "  Rule,1,,,I-1,[ADD]1.50,,Y,Y,,,,",
      "Product,11,Pad,P,P,6,0,Y,Y,none,0,,",
      "  SKU,3,[RB]Size=A4,,P-1,,,,,,0,,",
      "  Rule,2,[RB]Size=A4,,,[FIXED]9,,Y,Y,,,,",
    ],
    offers: [
      "Quill, 4.00, off",
      "Seal, 5.00, off",
      "Nib, 2.00",
      "Ink - Big / Red, 7.50",
      "Ink - Tiny, 6.00, off",
      "unreadable_price",
    ],
    first: { sku: "Q", condition: "used", images: [photo(1)], category: undefined },
  },
  "BigCommerce's newer export": {
    lines: [
      "Item,ID,Name,SKU,Options,Inventory Tracking,Current Stock,Price,Is Visible,Image URL (Import)",
      "Product,1,Ink,I,,variant,0,6,TRUE,",
      "Variant,2,,I-1,Type=Swatch|Name=Color|Value=Red[#f00]Type=Rectangle|Name=Size|Value=Big,,2,8,,",
      `Image,3,,,,,,,,${photo(1)}`,
    ],
    offers: ["Ink - Red / Big, 8.00"],
    first: { images: [photo(1)] },
  },
  PrestaShop: {
    lines: [
      "Product ID;Active (0/1);Name *;Price tax excluded;On sale (0/1);Discount percent;Discount to (yyyy-mm-dd);Reference #;Quantity;Unit price",
      "1;1;Honey;7;0;;;H;5;28",
      "2;0;Jam;4;0;;;J;5;16",
      "3;1;Jar;10;0;15;0000-00-00;;5;",
      "4;1;Lid;2;1;50;2019-01-01;L;5;",
    ],
    offers: ["Honey, 7.00", "Jam, 4.00, off", "Jar, 8.50", "Lid, 2.00"],
    first: { sku: "H" },
  },
  Etsy: {
    lines: [
      "TITLE,PRICE,CURRENCY_CODE,QUANTITY,IMAGE1,VARIATION 1 VALUES,SKU",
      `Smock,31,GBP,4,${photo(1)},"S,M","${"SMOCK-IN-ONE-SIZE,".repeat(9)}"`,
      "Cap,12,GBP,0,,,CAP",
    ],
    offers: ["Smock, 31.00", "Cap, 12.00, off"],
    first: { sku: expect.stringMatching(/^auto-/), price: { currency: "GBP" } },
  },
  eBay: {
    lines: [
      "Action(CC=Cp1252),Title,Condition,Custom Label,StartPrice,Quantity,CustomLabel",
      "Add,Flask,0,F,25,1,F",
      "End,Tray,3000,T,15,1,",
    ],
    offers: ["Flask, 25.00", "Tray, 15.00, off"],
    first: { sku: "F", condition: null },
  },
  WooCommerce: {
    lines: [
      "ID,Type,SKU,Name,Visibility in catalog,Regular price,Categories,Parent,Grouped products",
      "1,simple,A,Nails 2&quot; &amp; tacks,visible,3,Nuts &amp; Bolts,,",
      "2,simple,B,Secret,hidden,3,,,",
      "3,variable,C,Childless,visible,11,,,",
      "4,variable,D,Priceless,visible,,,,",
      "5,variable,E,Veiled,hidden,,,,",
      "6,variation,E-1,Veiled - S,visible,5,,E,",
      '7,grouped,G,Set,visible,,,,"A, id:2"',
      "8,grouped,H,Empty set,visible,,,,Z",
    ],
    offers: [
      'Nails 2" & tacks, 3.00',
      "Secret, 3.00, off",
      "Childless, 11.00",
      "unreadable_price",
      "Veiled - S, 5.00, off",
      "row_without_product",
    ],
    first: { category: "nuts-bolts" },
  },
  Shopify: {
    lines: [
      "Title,URL handle,Option1 value,Price,Price / France,Google Shopping / Manufacturer part number (MPN),Stoff (product.metafields.shopify.material)",
      "Stool,stool,Low,60,66,ST-9,beech",
      ",stool,High,70,,,",
    ],
    offers: ["Stool - Low, 60.00", "Stool - High, 70.00"],
    first: { reference: "ST-9", attributes: { material: "beech" } },
  },
};

describe.each(Object.entries(SHOPS))("an export from %s", (_name, { lines, offers, first }) => {
  it("gives the offers that the shop shows", async () => {
    expect(await listed(lines)).toEqual(offers);
    expect((await draftsOf(lines))[0].offer).toMatchObject(first);
  });

  it("has each row accounted for once", async () => {
    const seen = (await draftsOf(lines)).flatMap(({ line, also = [] }) => [line, ...also]);
    expect(seen.sort((a, b) => a - b)).toEqual(lines.slice(1).map((_line, index) => index + 2));
  });
});

it("says that a Shopify export with no quantities may list what is sold out", async () => {
  const header = "Handle,Title,Variant Price,Variant Inventory Tracker,Variant Inventory Policy";
  const drafts = await draftsOf([header, "a,Bell,5,shopify,deny", "b,Horn,5,,deny"]);
  expect(drafts.map(codesOf)).toEqual([["stock_unknown"], []]);
});

it("gives a misshapen product's variants to no other product", async () => {
  const header = "Product ID [Non Editable],Title,SKU,Price";
  expect(await listed([header, "1,Kite,K,70", "2,Ball,big,B,20", ",,B2,22"])).toEqual([
    "Kite, 70.00",
    "wrong_cell_count",
    "unreadable_title",
  ]);
});

it("finds the variants of more scattered products than it holds at once", async () => {
  const ids = Array.from({ length: 70 }, (_, id) => id);
  const drafts = await draftsOf([
    "Type,SKU,Name,Regular price,Parent,Notes",
    ...ids.map((id) => `variable,P${id},Item ${id},,,${"x".repeat(100_000)}`),
    ...ids.map((id) => `variation,V${id},,5,P${id},`),
  ]);
  expect(drafts.map(({ offer, also }) => [offer.title, also])).toEqual(
    ids.map((id) => [`Item ${id}`, [id + 2]]),
  );
});

it("reads the sections of a Chrono24 article", async () => {
  const [{ offer }] = await draftsOf([
    "<articles><article><basic_information><article_id>W7</article_id><price>950</price>",
    "<product_name>Halden Pilot</product_name><reference_number>12.3</reference_number>",
    "<condition>very good (mint)</condition><description>Just <b>serviced</b></description></basic_information>",
    `<case><dial_color>Blue</dial_color></case><images><image>${photo(1)}</image><image>${photo(2)}</image></images>`,
    "</article></articles>",
  ]);
  expect(offer).toMatchObject({
    sku: "W7",
    condition: "very_good",
    description: "Just serviced",
    attributes: { dial_color: "Blue" },
    images: [photo(1), photo(2)],
  });
});

describe("JSON", () => {
  const variants = [
    { title: "Short", sku: "S", price: "8.00", compare_at_price: "12.00", available: false },
    { title: "Long", sku: "L", price: "9.50", available: true },
  ];
  const products = [
    { id: 4, title: "Lace", handle: "lace", vendor: "Kiln", variants, images: [{ src: photo(1) }] },
  ];

  it.each([
    ["on one line", JSON.stringify({ products })],
    ["indented", JSON.stringify({ products }, null, 2)],
    ["as an array", JSON.stringify(products)],
    ["as lines", JSON.stringify(products[0])],
  ])("reads Shopify's products %s", async (_name, text) => {
    expect(await listed([text])).toEqual(["Lace - Short, 8.00, off", "Lace - Long, 9.50"]);
    expect((await draftsOf([text]))[1].offer).toMatchObject({ sku: "L", brand: "Kiln", images: [photo(1)] });
  });

  it("gives the line on which each item of an array starts", async () => {
    const drafts = await draftsOf([
      "[",
      '{"sku":"A","name":"Café",',
      '"price":2},',
      '{"sku":"B","name":"Tea","price":3}]',
    ]);
    expect(drafts.map(({ line, offer }) => [line, offer.title])).toEqual([
      [2, "Café"],
      [4, "Tea"],
    ]);
  });

  it.each([
    ['[{"name":"A","price":1},', "cut short"],
    ['[{"name":"A","price":1},\n{"name" 1}]', "line 2: the JSON is broken"],
    ['[{"name":"A","price":1}] x', "broken"],
    ['[{"name":"A","price":1},5]', "must be a JSON object"],
    [`[{"name":${"[".repeat(99)}`, "too deeply"],
    ['{"products":[]}', "lists no items"],
  ])("refuses %s", (text, cause) => expect(draftsOf([text])).rejects.toThrow(cause));
});
