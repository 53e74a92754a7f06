CREATE TABLE `withdrawn_requests` (
	`session_hash` text NOT NULL,
	`hash` text NOT NULL,
	`expires_at` text NOT NULL,
	PRIMARY KEY(`session_hash`, `hash`)
);
--> statement-breakpoint
CREATE INDEX `withdrawn_requests_by_expiry` ON `withdrawn_requests` (`expires_at`);--> statement-breakpoint
DROP INDEX `deliveries_with_orders`;--> statement-breakpoint
ALTER TABLE `exchange_sessions` ADD `withdrawn_at` text;--> statement-breakpoint
ALTER TABLE `exchange_sessions` ADD `closed_at` text;--> statement-breakpoint
-- A tombstone did not say whether the shopper had refused, so each is taken to.
UPDATE `exchange_sessions` SET `withdrawn_at` = `updated_at`, `closed_at` = `updated_at`, `last_request_hash` = NULL WHERE `intent_id` IS NULL;--> statement-breakpoint
UPDATE `deliveries` SET `order_hash` = NULL, `visitor_hash` = NULL WHERE `receipt` IS NULL AND coalesce(`order_hash`, `visitor_hash`) IS NOT NULL;
