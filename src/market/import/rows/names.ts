/** Each field with the headers that usually name it, the surest first. A cost or compare-at price is never among them. */
export const USUAL_NAMES: Readonly<Record<string, string>> = {
  sku: "sku, stock number, stock no, stock id, item number, item no, article number, product code, item code",
  id: "item id, product id, listing id, listing number, watch id, id",
  title: "title, product title, listing title, item title, product name, item name, name, product, item",
  price: "price, regular price, asking price, selling price, unit price",
  sale_price: "sale price, special price",
  sale_period: "sale price effective date",
  sale_starts: "date sale price starts, sale price start date, sale starts",
  sale_ends: "date sale price ends, sale price end date, sale ends",
  on_sale: "",
  discount_percent: "discount percent, discount percentage",
  discount_amount: "discount amount",
  surcharge: "",
  currency: "currency, currency code, price currency, price currency code",
  category: "category, categories, product category, product type, google product category",
  description: "description, product description, item description, short description, summary",
  brand: "brand, brand name, brands, manufacturer, make, maker",
  model: "model, model name",
  reference: "reference, reference number, reference no, ref, ref no, ref number, model number, mpn",
  condition: "condition, item condition",
  country: "country, country code, location country",
  region: "region, province, location region",
  locality: "locality, city, town, location locality",
  location: "location",
  images:
    "images, image, image url, image urls, image link, photo, photos, photo url, additional image link, additional image urls, img, img url, main image, picture, pictures, picture url",
  expires_at: "expires at, expires, expiry date, expiration date",
  available: "available, availability, in stock, stock status, is available, is in stock",
  published:
    "published, enable search, is eligible search, is published, visible, is visible, visibility, visibility in catalog, catalog visibility, active, is active, enabled",
  unavailable: "hidden, is hidden, sold out, out of stock",
  status: "status",
  quantity:
    "quantity, qty, available quantity, inventory quantity, stock quantity, stock, inventory, stock level, quantity in stock, on hand",
  backorders: "backorders allowed",
  attributes: "attributes json",
  "attributes.year": "year, year of production, production year, year of manufacture",
  "attributes.diameter_mm": "diameter mm, diameter, case diameter, case diameter mm, case size, case size mm",
  "attributes.movement": "movement, movement type",
  "attributes.case_material": "case material",
  "attributes.bracelet_material": "bracelet material, strap material, band material",
  "attributes.dial_color": "dial color, dial colour, dial",
  "attributes.gender": "gender",
  "attributes.box": "box, original box",
  "attributes.papers": "papers, original papers",
  "attributes.color": "color, colour",
  "attributes.size": "size",
  "attributes.material": "material",
};

/** The same in German, French, Spanish and Italian. */
export const TRANSLATED_NAMES: Readonly<Record<string, string>> = {
  sku: "artikelnummer, artikelnr, art nr, ugs, code article, numéro d'article, código de artículo, código, codice articolo, codice",
  title:
    "titel, produktname, artikelname, artikelbezeichnung, bezeichnung, titre, nom du produit, désignation, libellé, nom, título, nombre del producto, nombre, titolo, nome prodotto, nome",
  price:
    "preis, verkaufspreis, bruttopreis, preis brutto, vk preis, regulärer preis, prix, prix ttc, prix de vente, precio, precio de venta, precio normal, pvp, prezzo, prezzo di vendita",
  sale_price:
    "angebotspreis, sonderpreis, aktionspreis, prix soldé, prix promo, precio rebajado, precio de oferta, precio oferta, prezzo scontato",
  currency: "währung, waehrung, devise, moneda, divisa, valuta",
  category: "kategorie, kategorien, warengruppe, catégorie, categoría, categorías",
  description: "beschreibung, artikelbeschreibung, produktbeschreibung, descriptif, descripción, descrizione",
  brand: "marke, hersteller, marque, fabricant, marca, fabricante, produttore",
  model: "modell, modèle, modelo, modello",
  reference: "referenz, referenznummer, herstellernummer, referencia, referenza, riferimento",
  condition: "zustand, condición, condizione, condizioni",
  condition_or_status: "état, estado, stato",
  country: "land, pays, país, paese",
  locality: "stadt, ville, ciudad, città",
  images: "bild, bilder, bild url, foto, fotos, imagen, imágenes, immagine, immagini",
  available:
    "verfügbar, verfügbarkeit, lieferbar, vorrätig, disponible, disponibilité, en stock, disponibilidad, disponibile, disponibilità",
  published:
    "veröffentlicht, sichtbar, aktiv, publié, actif, publicado, activo, pubblicato, visibile, attivo",
  status: "statut",
  quantity:
    "bestand, lagerbestand, menge, anzahl, quantité, existencias, inventario, cantidad, giacenza, quantità",
  "attributes.year": "baujahr, jahr, année, año, anno",
  "attributes.color": "farbe, couleur, colore",
  "attributes.size": "größe, grösse, groesse, taille, talla, taglia",
  "attributes.material": "matière, matériau, materiale",
};
