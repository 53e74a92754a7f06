CREATE TABLE `event_webhooks` (
	`id` text PRIMARY KEY NOT NULL,
	`participant_id` text NOT NULL,
	`key_line` text NOT NULL,
	`url` text NOT NULL,
	`cursor` text NOT NULL,
	`seen_through` integer NOT NULL,
	`attempts` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `event_webhooks_key_line_unique` ON `event_webhooks` (`key_line`);--> statement-breakpoint
CREATE INDEX `event_webhooks_by_participant` ON `event_webhooks` (`participant_id`);--> statement-breakpoint
CREATE TABLE `sender_blocks` (
	`seller_id` text NOT NULL,
	`buyer_id` text NOT NULL,
	PRIMARY KEY(`seller_id`, `buyer_id`)
);
--> statement-breakpoint
CREATE TABLE `deals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`offer_id` text NOT NULL,
	`buyer_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`price` text NOT NULL,
	`offer` text NOT NULL,
	`created_at` text NOT NULL,
	`proposal_id` text NOT NULL,
	`status` text NOT NULL,
	`hold_until` text NOT NULL,
	`confirmed_at` text,
	`ended_at` text,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `deals_id_unique` ON `deals` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `deals_one_held` ON `deals` (`conversation_id`) WHERE status = 'held';--> statement-breakpoint
CREATE INDEX `deals_held_by_offer` ON `deals` (`offer_id`,`hold_until`) WHERE status = 'held';--> statement-breakpoint
CREATE INDEX `deals_held_by_time` ON `deals` (`hold_until`) WHERE status = 'held';--> statement-breakpoint
CREATE INDEX `deals_by_buyer` ON `deals` (`buyer_id`);--> statement-breakpoint
CREATE INDEX `deals_by_seller` ON `deals` (`seller_id`);--> statement-breakpoint
CREATE INDEX `deals_by_sale` ON `deals` (`seller_id`,`ended_at`) WHERE status = 'completed';--> statement-breakpoint
CREATE INDEX `deals_confirmed_by_seller` ON `deals` (`seller_id`,`buyer_id`) WHERE status = 'completed' and confirmed_at is not null;--> statement-breakpoint
CREATE INDEX `deals_confirmed_by_buyer` ON `deals` (`buyer_id`,`seller_id`) WHERE status = 'completed' and confirmed_at is not null;--> statement-breakpoint
CREATE TABLE `proposals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`offer_id` text NOT NULL,
	`buyer_id` text NOT NULL,
	`seller_id` text NOT NULL,
	`price` text NOT NULL,
	`offer` text NOT NULL,
	`created_at` text NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`sender` text NOT NULL,
	`hold_until` text,
	`expires_at` text NOT NULL,
	`note` text,
	FOREIGN KEY (`conversation_id`) REFERENCES `conversations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `proposals_id_unique` ON `proposals` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `proposals_by_conversation` ON `proposals` (`conversation_id`,`number`);--> statement-breakpoint
CREATE INDEX `proposals_open_by_offer` ON `proposals` (`offer_id`) WHERE status = 'open';--> statement-breakpoint
CREATE INDEX `proposals_open_by_expiry` ON `proposals` (`expires_at`) WHERE status = 'open';--> statement-breakpoint
CREATE TABLE `reports` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`status` text NOT NULL,
	`reporter_id` text NOT NULL,
	`participant_id` text NOT NULL,
	`offer_id` text NOT NULL,
	`contact_request_id` text,
	`conversation_id` text,
	`reason` text NOT NULL,
	`detail` text,
	`resolution` text,
	`created_at` text NOT NULL,
	`closed_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `reports_id_unique` ON `reports` (`id`);--> statement-breakpoint
CREATE INDEX `reports_by_status` ON `reports` (`status`);--> statement-breakpoint
CREATE INDEX `reports_by_reporter` ON `reports` (`reporter_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `reports_by_participant` ON `reports` (`participant_id`);--> statement-breakpoint
CREATE INDEX `reports_by_conversation` ON `reports` (`conversation_id`) WHERE conversation_id is not null;--> statement-breakpoint
CREATE TABLE `deal_approvals` (
	`participant_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`price` text NOT NULL,
	`expires_at` text NOT NULL,
	PRIMARY KEY(`participant_id`, `conversation_id`)
);
--> statement-breakpoint
CREATE INDEX `deal_approvals_by_expiry` ON `deal_approvals` (`expires_at`);--> statement-breakpoint
CREATE TABLE `deal_limits` (
	`participant_id` text PRIMARY KEY NOT NULL,
	`max_price` text,
	`max_discount_percent` real,
	`version` integer NOT NULL,
	FOREIGN KEY (`participant_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `notification_deliveries` ADD `waiting_in` text;--> statement-breakpoint
CREATE INDEX `notification_deliveries_waiting` ON `notification_deliveries` (`waiting_in`) WHERE waiting_in is not null;--> statement-breakpoint
ALTER TABLE `contact_requests` ADD `asked_prices` text;--> statement-breakpoint
CREATE INDEX `contact_requests_by_offer_and_buyer` ON `contact_requests` (`offer_id`,`buyer_id`);--> statement-breakpoint
ALTER TABLE `offers` ADD `quantity` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `offers` ADD `stated_quantity` integer;--> statement-breakpoint
ALTER TABLE `offers` ADD `held_until` text;--> statement-breakpoint
ALTER TABLE `offers` ADD `former_prices` text;--> statement-breakpoint
CREATE INDEX `offers_held` ON `offers` (`held_until`) WHERE held_until is not null;--> statement-breakpoint
ALTER TABLE `owners` ADD `mail_topics` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `owners` ADD `mailed_through` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `owners_with_mail` ON `owners` (`id`) WHERE mail_topics <> '[]';--> statement-breakpoint
CREATE INDEX `events_in_order` ON `events` (`participant_id`);--> statement-breakpoint
CREATE INDEX `outbox_by_partition` ON `outbox` (`lane`);