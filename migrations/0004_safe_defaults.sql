CREATE TABLE `cache_version` (
	`id` integer PRIMARY KEY NOT NULL,
	`version` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `secret_marks` (
	`name` text PRIMARY KEY NOT NULL,
	`mark` text NOT NULL,
	`checked_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `pruned_events` (
	`participant_id` text NOT NULL,
	`stream` integer NOT NULL,
	`seq` integer NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`participant_id`, `stream`)
);
--> statement-breakpoint
CREATE TABLE `handoff_links` (
	`id` text PRIMARY KEY NOT NULL,
	`store_origin` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `seller_relistings` (
	`seller_id` text PRIMARY KEY NOT NULL,
	`listed_through` integer NOT NULL
);
--> statement-breakpoint
DROP INDEX `events_by_participant`;--> statement-breakpoint
CREATE INDEX `events_by_participant_and_type` ON `events` (`participant_id`,`type`);--> statement-breakpoint
CREATE INDEX `events_by_time` ON `events` (`created_at`);--> statement-breakpoint
ALTER TABLE `deliveries` ADD `pruned_push` text;--> statement-breakpoint
CREATE INDEX `deliveries_with_orders` ON `deliveries` (`created_at`) WHERE order_hash is not null;--> statement-breakpoint
CREATE INDEX `deliveries_for_tests` ON `deliveries` (`created_at`) WHERE publisher_id is null;--> statement-breakpoint
ALTER TABLE `offers` ADD `taken_down_at` text;--> statement-breakpoint
ALTER TABLE `offers` ADD `sale_ends_at` text;--> statement-breakpoint
ALTER TABLE `offers` ADD `regular_price_minor` integer;--> statement-breakpoint
CREATE INDEX `offers_taken_down` ON `offers` (`taken_down_at`) WHERE taken_down_at is not null;--> statement-breakpoint
CREATE INDEX `offers_by_sale_end` ON `offers` (`sale_ends_at`) WHERE sale_ends_at is not null;--> statement-breakpoint
CREATE INDEX `handoffs_erased` ON `handoffs` (`created_at`) WHERE session_hash is null;--> statement-breakpoint
CREATE INDEX `outbox_finished` ON `outbox` (`due_at`) WHERE status <> 'pending';--> statement-breakpoint
UPDATE `offers` SET taken_down_at = updated_at WHERE takedown_reason IS NOT NULL;
--> statement-breakpoint
-- Offers gain their seller's tag, and wants that ask for nothing stop firing.
INSERT OR REPLACE INTO `reindex_queue` (scope, after_offer, after_want) SELECT '', 0, 0 WHERE EXISTS (SELECT 1 FROM `offers`) OR EXISTS (SELECT 1 FROM `wants`);
