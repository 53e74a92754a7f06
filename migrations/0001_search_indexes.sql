-- The Worker folds and splits text itself, so the tokenizer only has to keep tags such as brand_zenith whole.
CREATE VIRTUAL TABLE `offers_by_time` USING fts5(codes, brand, model, attributes, title, rest, tags, content='', contentless_delete=1, tokenize="ascii tokenchars '_'");
--> statement-breakpoint
CREATE VIRTUAL TABLE `offers_by_price` USING fts5(codes, brand, model, attributes, title, rest, tags, content='', contentless_delete=1, tokenize="ascii tokenchars '_'");
--> statement-breakpoint
CREATE VIRTUAL TABLE `offers_changed` USING fts5(codes, brand, model, attributes, title, rest, tags, content='', tokenize="ascii tokenchars '_'");
--> statement-breakpoint
CREATE VIRTUAL TABLE `offers_changed_terms` USING fts5vocab(offers_changed, row);
--> statement-breakpoint
INSERT INTO `pricing_policies` (version, default_credits, by_category, created_at) VALUES (1, 10, '{}', strftime('%Y-%m-%dT%H:%M:%fZ'));
